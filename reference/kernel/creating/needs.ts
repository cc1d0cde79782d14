import type { Kind, Module } from "../../manifest/index.ts";
import { conceal, needsOf, needTypeOf, type Provision, provisionKey, readingSchema } from "../../needs/index.ts";
import { normalizeScalars } from "../../schema/index.ts";
import { recordOf, valueAt } from "../../values/index.ts";
import { configure } from "../configuring/configuration.ts";
import { readSupplied } from "../configuring/supplied.ts";
import { Compiled } from "../evaluating/expressions.ts";
import { type Cell, ResolvedRef, UNDECIDED } from "../state/index.ts";

/** Clauses: needs.read.fields-in-cel. */
function hold(cell: Cell, provision: Provision): void {
  cell.provision = provision;
  cell.published = provision.fields;
  conceal(cell.log, provision);
}

function undecidedProvision(type: Kind): Provision {
  const fields = Object.fromEntries(
    Object.keys(recordOf(readingSchema(type).properties)).map((name) => [name, UNDECIDED]),
  );
  return { type, fields, source: "env", origin: "the environment" };
}

/** Gives a need what its import supplied, or else what was read for its path. */
export function createNeed(cell: Cell): void {
  const { application, supplied, path } = cell.scope.moduleInstance;
  const key = provisionKey(cell.declaration, [...path, cell.name].join("."));
  const unread = application.host.rehearsal && undecidedProvision(cell.kind as Kind);
  const provision = supplied.get(cell.name) ?? application.provisions.get(key) ?? unread;
  if (provision === undefined) throw new Error(`its type '${cell.declaration.kindName}' is in no local library`);
  hold(cell, provision);
}

/** Clauses: needs.fulfilment.written, needs.fulfilment.not-a-target. */
export function createFulfilment(cell: Cell): void {
  configure(cell);
  const type = cell.kind as Kind;
  const fields = recordOf(normalizeScalars(readingSchema(type), cell.values.fields));
  const origin = `the fulfilment '${cell.name}' of '${cell.declaration.module.name}'`;
  hold(cell, { type, fields, source: "declaration", origin });
}

/**
 * What a configured import gives the needs of its library, whose needs sit beneath `path`.
 * Clauses: needs.supply.field-by-field, needs.supply.url-built, needs.supply.whole, needs.fulfilment.supplies-whole,
 * needs.supply.outermost-enforced.
 */
export function suppliedNeeds(cell: Cell, library: Module, path: readonly string[]): Map<string, Provision> {
  const supplied = new Map<string, Provision>();
  for (const [name, need] of needsOf(library)) {
    const [given, type] = [valueAt(cell.values, ["needs", name]), needTypeOf(need)];
    if (given === undefined || type === undefined) continue;
    const outermost = { need, path: [...path, name].join(".") };
    if (given instanceof Compiled) continue;
    if (given instanceof ResolvedRef) {
      const whole = given.ready().provision as Provision;
      supplied.set(name, whole.outermost ? whole : { ...whole, outermost });
      continue;
    }
    const subject = `the import '${cell.name}', needs.${name}`;
    const fields = recordOf(readSupplied(cell, ["needs", name], readingSchema(type), given, subject));
    const origin = `the import '${cell.name}' of '${cell.declaration.module.name}'`;
    const provision: Provision = { type, fields, source: "declaration", origin, outermost };
    conceal(cell.log, provision);
    supplied.set(name, provision);
  }
  return supplied;
}
