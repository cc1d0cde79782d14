import { isDeepStrictEqual } from "node:util";
import {
  dependenciesOf,
  type Import,
  isShape,
  type Module,
  membersOf,
  Reference,
  type Resource,
  targetOf,
} from "../manifest/index.ts";
import { childEntries, type Values } from "../values/index.ts";
import type { Application } from "./application.ts";
import { Cell } from "./state/index.ts";
import { tearDown } from "./teardown/teardown.ts";

export interface Reconciliation {
  readonly reinitialized: readonly string[];
  readonly removed: readonly string[];
  /** Why the change cannot be made in place. Nothing has been touched then. */
  readonly restartRequired?: string;
}

function isSame(before: Resource, after: Resource | undefined): boolean {
  const written = (one?: Resource): unknown => [one?.kindName, one?.metadata, one?.values];
  return isDeepStrictEqual(written(before), written(after));
}

/** Whether two modules agree in what is settled once, as the application loads. */
function loadsAlike(before: Module, after: Module): boolean {
  const header = ({ document: { targets: _, ...rest } }: Module): Values => rest;
  const libraries = [...after.imports.values()];
  const keepsLibrary = ({ module }: Import, index: number): boolean => libraries[index]?.module === module;
  return isDeepStrictEqual(header(before), header(after)) && [...before.imports.values()].every(keepsLibrary);
}

/** Whether a value names one of some shapes. A type does so by a name or a `$ref` too, which make no edge. */
function namesAny(value: unknown, shapes: ReadonlySet<string>): boolean {
  if (shapes.size === 0) return false;
  const text = value instanceof Reference ? value.target : value;
  if (typeof text === "string") return shapes.has(text.replace(/#.*/s, "").split(/[./]/).at(-1) ?? "");
  return childEntries(value).some(([, child]) => namesAny(child, shapes));
}

/** The cells that changed, and all that hold or call them. `shapes` are the names of the shapes among these. */
function affectedBy(cells: ReadonlyMap<string, Cell>, next: ReadonlyMap<string, Resource>): [Set<Cell>, Set<string>] {
  const consumers = new Map<string, Cell[]>([...cells.keys()].map((key) => [key, []]));
  const affected = new Set<Cell>();
  const shapes = new Set<string>();
  for (const [key, cell] of cells) {
    for (const { on } of dependenciesOf(cell.declaration)) consumers.get(on.key)?.push(cell);
    if (cell.state !== "ready" || !isSame(cell.declaration, next.get(key))) affected.add(cell);
  }
  for (let before = -1; affected.size > before; ) {
    for (const { declaration } of affected) {
      for (const consumer of consumers.get(declaration.key) ?? []) affected.add(consumer);
      if (isShape(declaration)) shapes.add(declaration.name);
    }
    before = affected.size;
    for (const cell of cells.values()) if (namesAny(cell.declaration.values, shapes)) affected.add(cell);
  }
  return [affected, shapes];
}

/** Clauses: functions.design.reload-library. */
function restartReason(
  { root, fetchedByName }: Application,
  next: Module,
  affected: ReadonlySet<Cell>,
  shapes: ReadonlySet<string>,
): string | undefined {
  if (!loadsAlike(root.module, next)) return "the application's document or a library changed";
  const kind = root.module.declaredKinds.find(
    ({ name, document }) => !isDeepStrictEqual(document, next.kinds.get(name)?.document) || namesAny(document, shapes),
  );
  if (kind) return `the kind ${kind.canonical} changed`;
  const targets = root.module.header.layout.references.filter(({ path }) => path[0] === "targets");
  const started = new Set(targets.map((field) => targetOf(field).found?.key));
  const running = [...affected].find((cell) => cell.hasRun || started.has(cell.declaration.key));
  if (running) return `${running.label} is started only with the application`;
  const pinned = [...affected].find((cell) => fetchedByName.has(cell) || cell.library?.module.isShared);
  return pinned && `${pinned.label} is held where the manifest does not show it`;
}

/**
 * Brings a running application to an edited form of its module, which the kernel has admitted.
 * Clauses: functions.design.reload-callers, functions.design.reload-exact, functions.design.reload-minimal.
 */
export async function reload(application: Application, next: Module): Promise<Reconciliation> {
  const { root } = application;
  const { cells } = root.scope;
  const declarations = new Map(membersOf(next.block, next).map((member) => [member.key, member]));
  const [affected, shapes] = affectedBy(cells, declarations);
  const restartRequired = restartReason(application, next, affected, shapes);
  if (restartRequired !== undefined) return { reinitialized: [], removed: [], restartRequired };

  await tearDown(root.scope, (cell) => affected.has(cell));
  root.module = next;
  for (const { declaration } of affected) cells.delete(declaration.key);
  const fresh = [...declarations.values()].filter(({ key }) => !cells.has(key));
  for (const declaration of fresh) cells.set(declaration.key, new Cell(declaration, root.scope));
  await application.initialize();

  const namesOf = (some: readonly Resource[]): string[] =>
    some.filter(({ home }) => home !== "inline").map(({ name }) => name);
  const gone = [...affected].map(({ declaration }) => declaration).filter(({ key }) => !declarations.has(key));
  return { reinitialized: namesOf(fresh), removed: namesOf(gone) };
}
