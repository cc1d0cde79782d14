import { borrowedSchema, callSitesOf, type Holder, type Resource } from "../../manifest/index.ts";
import { decodeValue, fillDefaults, type Refusal, type Schema } from "../../schema/index.ts";
import { type Path, replaceAt, type Values, valueAt } from "../../values/index.ts";
import { contractOf } from "./resolution.ts";
import { typedSlots } from "./typed-slots.ts";

/** A value as it arrived from outside, read against its schema. */
export interface Decoded<Value = unknown> {
  readonly value: Value;
  readonly refusals: readonly Refusal[];
}

/**
 * Fills a resource's defaults and decodes the text written at its sites: its own configuration, each argument map, and
 * each slot typed from elsewhere. Tags are still unresolved here, so nothing computed or embedded is ever decoded.
 * Clauses: contract.values.decode.configuration, contract.values.decode.argument-map,
 * contract.values.decode.at-creation, contract.values.decode.derived-slot, contract.values.decode.never-computed,
 * contract.values.decode.never-embedded, contract.values.decode.only-listed-sites,
 * contract.values.build.argument-timing.
 */
export function decodeWritten(resource: Resource, holder: Holder, written: Values): Decoded<Values> {
  const schema = resource.kind?.schema ?? {};
  let value = fillDefaults(schema, written);
  const sites: [Path, Schema | undefined][] = [[[], schema]];
  // A forwarded reference has a kind only once it is held, and a library's resource input may be of a narrower one.
  const kindAt = (path: Path) => holder.referentAt(path)?.kind;
  for (const field of resource.fields) {
    const borrowed = (field.schema && borrowedSchema(field.schema, field.path, kindAt)) ?? field.borrowed;
    if (borrowed) sites.push([field.path, borrowed]);
  }
  for (const { path, types } of typedSlots(holder, value as Values)) sites.push([path, types]);
  for (const { slot, argumentMap } of callSitesOf(resource)) {
    const target = argumentMap && holder.referentAt(slot.path);
    if (target) sites.push([argumentMap.path, contractOf(target, "inputType")?.schema]);
  }

  const refusals: Refusal[] = [];
  for (const [path, type] of sites) {
    if (type === undefined) continue;
    const decoded = decodeValue(type, valueAt(value, path));
    value = replaceAt(value, path, decoded.value);
    // Elsewhere, what does not build stays as written, for whoever validates that slot to refuse.
    if (type === schema) refusals.push(...decoded.refusals);
  }
  return { value: value as Values, refusals };
}
