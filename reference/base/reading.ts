import { MOST_CANDIDATES, nearest } from "../cel/index.ts";
import {
  declarationsOf,
  type Field,
  isShape,
  type Kind,
  lookUpKind,
  type Module,
  namesShape,
  type Resource,
  targetOf,
} from "../manifest/index.ts";
import { DIRECTIONS } from "../meaning/index.ts";
import type { Violation } from "../rule.ts";
import { isClosed } from "../schema/index.ts";
import { derived, formatPath } from "../values/index.ts";

// What several rules ask of the model.

export function nearMiss(word: string, names: ReadonlyMap<string, unknown>, prefix = ""): string | undefined {
  const found = names.size > MOST_CANDIDATES ? undefined : nearest(word, names.keys());
  return found === undefined ? undefined : prefix + found;
}

/** The `Alias.name` that was probably meant, where either half is misspelt. */
export function nearQualified(
  module: Module,
  written: string,
  namesIn: (module: Module) => ReadonlyMap<string, unknown>,
): string | undefined {
  const [prefix = "", name = ""] = written.split(/\.(.*)/s);
  const own = prefix === "Self" || prefix === module.name ? module : undefined;
  const owner = prefix === "Telo" ? module.builtIn : (module.imports.get(prefix)?.module ?? own);
  if (owner) return nearMiss(name, namesIn(owner), `${prefix}.`);
  const alias = nearest(prefix, module.names);
  return alias && `${alias}.${name}`;
}

/** A resource's kind, where all of it is known. Clauses: contract.base.one-mistake. */
export function knownKind({ kind }: Resource): Kind | undefined {
  return kind?.isIncomplete ? undefined : kind;
}

/** A resource in the author's sense, as opposed to the other things that the model gives that shape. */
export function isDeclared({ home }: Resource): boolean {
  return home === "module" || home === "inline" || home === "scoped" || home === "entry";
}

/** Whether a field lies where no tag may stand, which is the one mistake: in a need, or under a key that is not allowed. */
export function isRefused({ schema, parent, resource, path }: Field): boolean {
  if (resource.home === "header" && path[0] === "needs") return true;
  if (parent === undefined || schema !== undefined || parent.slot) return false;
  return parent.schema ? isClosed(parent.schema) : isRefused(parent);
}

/** Whether a field is part of a schema, whose names are resolved when it is linked. */
export function isInSchema({ resource, path, parent }: Field): boolean {
  const [key] = path;
  if (resource.home === "header") return key === "variables" || key === "secrets";
  if (isShape(resource) || DIRECTIONS.some((direction) => direction === key)) return true;
  if (resource.kind?.capability === "Telo.Callable" && (key === "params" || key === "returns")) return true;
  for (let above = parent; above; above = above.parent) if (namesShape(above.slot)) return true;
  return false;
}

/** How a message names a field. */
export function fieldName({ path }: Pick<Field, "path">): string {
  return `'${formatPath(path)}'`;
}

const MOST_NAMED = 12;

/** How a message shows a loop, back to where it starts. */
export function routeOf(loop: readonly { readonly name: string }[]): string {
  const names = loop.slice(0, MOST_NAMED).map(({ name }) => name);
  return [...names, ...(loop.length > MOST_NAMED ? ["…"] : []), names[0]].join(" → ");
}

/** Why a kind's name resolves to nothing; undefined where it resolves, or may. */
export function missingKind(module: Module, written: string): Omit<Violation, "place"> | undefined {
  const { missing, through } = lookUpKind(module, written);
  if (missing === undefined || missing === "unknown") return undefined;
  if (missing === "not-exported") {
    return { code: "KIND_NOT_EXPORTED", message: `'${through.at(-1)?.module?.name}' does not export '${written}'` };
  }
  const [prefix = "", name] = written.split(".");
  if (name === undefined) {
    const suggestion = module.kinds.has(written) ? `Self.${written}` : nearMiss(written, module.kinds, "Self.");
    return { message: `'${written}' is no kind: a kind is written Alias.Kind, Self.Kind or Telo.Kind`, suggestion };
  }
  const cause = module.names.has(prefix) ? "" : `, as no import is named '${prefix}'`;
  const suggestion = nearQualified(module, written, ({ kinds }) => kinds);
  return { message: `there is no kind '${written}'${cause}`, suggestion };
}

/** Every resource that some reference of a module names. */
export const referentsIn: (module: Module) => ReadonlySet<Resource | undefined> = derived(
  (module) =>
    new Set(declarationsOf(module).flatMap(({ layout }) => layout.references.map((field) => targetOf(field).found))),
);
