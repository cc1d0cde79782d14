import type { Module } from "../../manifest/index.ts";
import { inputTypeOf } from "../../meaning/index.ts";
import { enforcedOn, libraryPath, type Provision } from "../../needs/index.ts";
import {
  cloneValue,
  getOwn,
  recordOf,
  sameValue,
  setOwn,
  TeloError,
  type Values,
  valueAt,
} from "../../values/index.ts";
import { configure } from "../configuring/configuration.ts";
import { entrySupplied, readSupplied } from "../configuring/supplied.ts";
import { holdsUndecided } from "../configuring/undecided.ts";
import { attribute, Cell, type Handover, ModuleInstance, ResolvedRef, waitingFor } from "../state/index.ts";
import { tearDown } from "../teardown/teardown.ts";
import { suppliedNeeds } from "./needs.ts";

/** Registers a module's kinds, and then creates its resources. */
export async function initialize({ application, module, scope }: ModuleInstance): Promise<void> {
  const refusals = module.declaredKinds.flatMap((kind) =>
    application.guards.atRegistration(kind).map((refusal) => attribute(kind.canonical, refusal, kind)),
  );
  if (refusals.length > 0) {
    const message = `the kinds of '${module.name}' did not register`;
    throw new TeloError("ERR_RESOURCE_INITIALIZATION_FAILED", message, undefined, refusals);
  }
  await application.populate(scope);
}

export async function createImport(cell: Cell): Promise<void> {
  const importer = cell.scope.moduleInstance;
  const { application } = importer;
  const module = importer.module.imports.get(cell.name)?.module;
  if (module === undefined) {
    const message = `'${cell.values.source}' is remote and not in the cache; \`telo install\` caches it`;
    throw new TeloError("ERR_IMPORT_UNRESOLVED", message);
  }
  configure(cell);
  const path = libraryPath(importer.path, cell.name, module);
  const needs = suppliedNeeds(cell, module, path);
  const supply = {
    variables: suppliedInputs(cell, module, "variables"),
    secrets: suppliedInputs(cell, module, "secrets"),
    resources: suppliedResources(cell, module),
    needs: Object.fromEntries([...needs].map(([name, provision]) => [name, comparable(provision)])),
  };

  const shared = application.shared.get(module);
  if (shared === "failed") throw waitingFor(module.name, true);
  if (shared) {
    refuseConflict(module, shared.supply, supply);
    cell.library = shared.library;
    return;
  }
  const log = importer.log.child(module.name, cell.name, recordOf(cell.values.logging));
  log.conceal(supply.secrets, supply.variables);
  const inputs = { variables: supply.variables, secrets: supply.secrets };
  const library = new ModuleInstance(application, module, inputs, log, { path, needs });
  for (const [name, supplied] of Object.entries(supply.resources)) library.scope.cells.set(name, supplied);

  // The root owns a shared library, so that it outlives each of its importers.
  const owner = module.isShared ? new Cell(cell.declaration, application.root.scope) : cell;
  owner.effects.add("its library", () => tearDown(library.scope));
  try {
    await initialize(library);
  } catch (error) {
    if (module.isShared) application.shared.set(module, "failed");
    await owner.effects.unwind();
    throw error;
  }
  if (module.isShared) {
    application.root.scope.created.push(owner);
    application.shared.set(module, { library, supply });
  }
  cell.library = library;
}

/** One instance can be held to only one set of constraints, so these must agree as the values do. */
function comparable(provision: Provision): unknown {
  return [provision.fields, enforcedOn(provision)];
}

function suppliedInputs(cell: Cell, library: Module, block: "variables" | "secrets"): Values {
  const values: Record<string, unknown> = {};
  for (const [name, written] of Object.entries(recordOf(library.document[block]))) {
    const entry = recordOf(written);
    const subject = `the import '${cell.name}', ${block}.${name}`;
    const supplied = entrySupplied(cell, block, name);
    const given = supplied === undefined ? cloneValue(entry.default) : supplied;
    if (given === undefined) throw new Error(`${subject}: it is not supplied, and has no default`);
    setOwn(values, name, readSupplied(cell, [block, name], inputTypeOf(library, entry).schema, given, subject));
  }
  return values;
}

function suppliedResources(cell: Cell, library: Module): Record<string, Cell> {
  const cells: Record<string, Cell> = {};
  for (const { name } of library.block.declared.filter(({ home }) => home === "input")) {
    const ref = valueAt(cell.values, ["resources", name]);
    if (!(ref instanceof ResolvedRef)) throw new TeloError("ERR_REF_REQUIRED", `it supplies no resource for '${name}'`);
    setOwn(cells, name, ref.ready());
  }
  return cells;
}

/** Clauses: needs.instance.shared-agree, needs.instance.shared-details. */
function refuseConflict(module: Module, first: Handover, next: Handover): void {
  for (const [block, values] of Object.entries<Values>({ ...first })) {
    for (const [name, value] of Object.entries(values)) {
      const other = getOwn<unknown>(next[block as keyof Handover], name);
      if (value === other || holdsUndecided([value, other]) || sameValue(value, other)) continue;
      const message = `it gives the shared library '${module.name}' another ${block}.${name} than an earlier import did`;
      throw new TeloError("ERR_SHARED_LIBRARY_CONFLICT", message);
    }
  }
}
