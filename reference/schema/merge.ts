import { freezeSubject } from "../values/index.ts";
import { provenanceOf, setProvenance } from "./provenance.ts";
import type { Schema } from "./schema.ts";

/**
 * A child's schema over its parent's: maps merge by key, where the child wins whole; `required` is the union;
 * compositions accumulate; any other keyword takes the child's value.
 */
export function mergeSchemas(parent: Schema, child: Schema): Schema {
  const { $ref: _ref, allOf: _allOf, anyOf: _anyOf, oneOf: _oneOf, ...rest } = { ...parent, ...child };
  const merged: Record<string, unknown> = rest;
  for (const keyword of ["properties", "$defs"] as const) {
    if (keyword in merged) merged[keyword] = Object.freeze({ ...parent[keyword], ...child[keyword] });
  }
  if ("required" in merged) merged.required = [...new Set([parent, child].flatMap((side) => side.required ?? []))];
  const allOf = [parent, child].flatMap(compositions);
  if (allOf.length > 0) merged.allOf = allOf;
  setProvenance(merged, provenanceOf(child) ?? {});
  for (const list of [merged.required, merged.allOf]) Object.freeze(list);
  return Object.freeze(merged);
}

function compositions(schema: Schema): Schema[] {
  const others = ["$ref", "anyOf", "oneOf"].filter((keyword) => keyword in schema);
  return [...(schema.allOf ?? []), ...others.map((keyword) => freezeSubject({ [keyword]: schema[keyword] }))];
}
