import { type Import, isolatedImports, type Kind, type Module, modulesOf, type Resource } from "../manifest/index.ts";
import { derived, getOwn, recordOf, textOf } from "../values/index.ts";
import { fieldsOf, needsOf, needTypeOf } from "./need.ts";
import { unsuppliedAt } from "./supply.ts";

/** How many needs may reach the root. Each path through a diamond of imports is a need of its own. */
export const MOST_NEED_PATHS = 20_000;

/** A need that nobody supplies, and so is read from the environment. */
export interface RootNeed {
  readonly need: Resource;
  readonly type: Kind;
  readonly path: string;
  /** The root's import that leads to it. */
  readonly through: Import | undefined;
  /** The variable of each field. */
  readonly variables: ReadonlyMap<string, string>;
}

/** Clauses: needs.bubble.environment, needs.environment.name-rule. */
export function derivedVariable(segments: readonly string[]): string {
  const words = segments.map((name) => name.replace(/(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_"));
  return `TELO_NEED_${words.join("__").toUpperCase()}`;
}

/**
 * The path beneath which an imported library's needs sit.
 * Clauses: needs.bubble.path, needs.instance.shared-path.
 */
export function libraryPath(importerPath: readonly string[], alias: string, library: Module): readonly string[] {
  return library.isShared ? [library.name] : [...importerPath, alias];
}

/** How many needs rise through an import. They are counted without visiting each path. */
const countThrough: (entry: Import) => number = derived((entry) =>
  isolatedImports(entry.module).reduce((sum, next) => sum + countThrough(next), unsuppliedAt(entry).length),
);

/** One import of each shared library, with the root's import that leads to it. */
function sharedImports(root: Module): [Import, Import][] {
  const firsts = new Map<Module, [Import, Import]>();
  for (const [module, through] of modulesOf(root)) {
    for (const entry of module.imports.values()) {
      if (entry.module?.isShared && !firsts.has(entry.module)) firsts.set(entry.module, [entry, through ?? entry]);
    }
  }
  return [...firsts.values()];
}

/**
 * The root's own needs, and then those that rise to it; undefined where they are too many.
 * Clauses: needs.application.env-binding, needs.application.forward-replaces-name, needs.instance.isolated.
 */
export const rootNeedsOf: (root: Module) => readonly RootNeed[] | undefined = derived((root) => {
  const starts = [...isolatedImports(root).map((entry): [Import, Import] => [entry, entry]), ...sharedImports(root)];
  if (starts.reduce((sum, [entry]) => sum + countThrough(entry), needsOf(root).size) > MOST_NEED_PATHS)
    return undefined;

  const found: RootNeed[] = [];
  const add = (need: Resource, above: readonly string[], through?: Import): void => {
    const type = needTypeOf(need);
    if (type === undefined) return;
    const segments = [...above, need.name];
    const bound = need.module.isApplication ? recordOf(need.values.env) : {};
    const variableOf = (field: string): string => textOf(getOwn(bound, field)) ?? derivedVariable([...segments, field]);
    const variables = new Map([...fieldsOf(type).keys()].map((field) => [field, variableOf(field)]));
    found.push({ need, type, path: segments.join("."), through, variables });
  };
  const visit = (entry: Import, above: readonly string[], through: Import): void => {
    if (entry.module === undefined || countThrough(entry) === 0) return;
    const path = libraryPath(above, entry.alias, entry.module);
    for (const need of unsuppliedAt(entry)) add(need, path, through);
    for (const next of isolatedImports(entry.module)) visit(next, path, through);
  };
  for (const need of needsOf(root).values()) add(need, []);
  for (const [entry, through] of starts) visit(entry, [], through);
  return found;
});
