// A need type is a closed document whose fields and parameters are schemas, and it requires only its own fields.
// Declaring a need: "Writing a need type".

import { violationsOf } from "../../base/index.ts";
import { nearest } from "../../cel/index.ts";
import { linkIn, type Place, within } from "../../manifest/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { type Schema, type SchemaProblem, validate } from "../../schema/index.ts";
import { textsOf } from "../../values/index.ts";
import { fieldsOf } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";

const NAMES: Schema = { type: "array", uniqueItems: true, items: { type: "string", minLength: 1 } };
const DOCUMENT: Schema = {
  additionalProperties: false,
  required: ["fields"],
  properties: {
    kind: {},
    metadata: {},
    fields: { type: "object" },
    required: NAMES,
    parameters: {},
    version: { const: "semver" },
    features: NAMES,
    supply: { const: "root" },
  },
};

/** The path from a fulfilment's schema down to the map of fields. */
const FIELDS_DEPTH = ["properties", "fields", "properties"].length;

function violation({ path, message, cause }: SchemaProblem, place: Place): Violation {
  return { place: within(place, ...path), code: cause === "unresolved" ? "UNRESOLVED_REFERENCE" : undefined, message };
}

export const typesAreWellFormed: Rule = {
  ...NEED_TABLE,
  clauses: ["needs.type.document"],
  code: "SCHEMA_VIOLATION",
  of: "kind",
  *check(type) {
    if (type.form !== "need-type") return;
    const { document, module, name } = type;
    const issues = validate(DOCUMENT, document);
    yield* violationsOf(issues, DOCUMENT, type.place, `the need type '${name}'`);
    if (issues.length > 0) return;

    for (const problem of type.ownSchema.problems) {
      yield violation({ ...problem, path: problem.path.slice(FIELDS_DEPTH) }, type.at("fields"));
    }
    for (const problem of linkIn(module, document.parameters ?? {}).problems) {
      yield violation(problem, type.at("parameters"));
    }
    for (const [index, field] of textsOf(document.required).entries()) {
      if (fieldsOf(type).has(field)) continue;
      const message = `'${name}' requires '${field}', which is none of its fields`;
      const suggestion = nearest(field, fieldsOf(type).keys());
      yield { place: type.at("required", index), code: "NEED_FIELD_UNDECLARED", message, suggestion };
    }
  },
};
