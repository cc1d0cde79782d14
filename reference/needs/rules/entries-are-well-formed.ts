// A `needs:` entry is a closed map of literals. Declaring a need: the opening section.

import { violationsOf } from "../../base/index.ts";
import type { Rule } from "../../rule.ts";
import { type Schema, TEXT, validate } from "../../schema/index.ts";
import { valueAt } from "../../values/index.ts";
import { NEED_TABLE } from "../need-table.ts";

const ENTRY: Schema = {
  type: "object",
  additionalProperties: false,
  required: ["kind"],
  // Rules with codes of their own judge the keys that are left open here.
  properties: {
    kind: { ...TEXT, minLength: 1 },
    description: TEXT,
    optional: { type: "boolean" },
    version: {},
    features: {},
    parameters: {},
    env: {},
  },
};

export const entriesAreWellFormed: Rule = {
  ...NEED_TABLE,
  clauses: ["needs.declare.entry-closed"],
  code: "SCHEMA_VIOLATION",
  of: "need",
  *check({ module, name, place }) {
    const issues = validate(ENTRY, valueAt(module.document, ["needs", name]));
    yield* violationsOf(issues, ENTRY, place, `the need '${name}'`);
  },
};
