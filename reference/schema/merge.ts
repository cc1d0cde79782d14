import { freezeSubject } from "../values/index.ts";
import { provenanceOf, setProvenance } from "./provenance.ts";
import type { Schema } from "./schema.ts";

/**
 * A child's schema over its parent's: maps merge by key, where the child wins whole; `required` is the union;
 * compositions accumulate; any other keyword takes the child's value.
 */
export function mergeSchemas(parent: Schema, child: Schema): Schema {
  return mergeLineage([parent, child]);
}

/** The same for a root's schema and those of its heirs in order, in one pass however many they are. */
export function mergeLineage(lineage: readonly Schema[]): Schema {
  if (lineage.length === 1) return lineage[0] as Schema;
  const over = (maps: readonly (object | undefined)[]): Record<string, unknown> =>
    Object.fromEntries(maps.flatMap((map) => Object.entries(map ?? {})));
  const { $ref: _ref, allOf: _allOf, anyOf: _anyOf, oneOf: _oneOf, ...merged } = over(lineage);
  for (const keyword of ["properties", "$defs"] as const) {
    if (keyword in merged) merged[keyword] = Object.freeze(over(lineage.map((side) => side[keyword])));
  }
  if ("required" in merged) merged.required = [...new Set(lineage.flatMap((side) => side.required ?? []))];
  const allOf = lineage.flatMap(compositions);
  if (allOf.length > 0) merged.allOf = allOf;
  setProvenance(merged, provenanceOf(lineage.at(-1) as Schema) ?? {});
  for (const list of [merged.required, merged.allOf]) Object.freeze(list);
  return Object.freeze(merged);
}

function compositions(schema: Schema): Schema[] {
  const others = ["$ref", "anyOf", "oneOf"].filter((keyword) => keyword in schema);
  return [...(schema.allOf ?? []), ...others.map((keyword) => freezeSubject({ [keyword]: schema[keyword] }))];
}
