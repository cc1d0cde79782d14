// A `needs:` entry is a closed map of literals. Declaring a need: the opening section.

import { violationsOf } from "../../base/index.ts";
import type { Rule } from "../../rule.ts";
import { ANY, closedObject, type Schema, TEXT, validate } from "../../schema/index.ts";
import { valueAt } from "../../values/index.ts";
import { NEED_TABLE } from "../need-table.ts";

/** Rules with codes of their own judge these keys. */
const OPEN_KEYS = { version: ANY, features: ANY, parameters: ANY, env: ANY };
const ENTRY: Schema = closedObject(
  { kind: { ...TEXT, minLength: 1 }, description: TEXT, optional: { type: "boolean" }, ...OPEN_KEYS },
  ["kind"],
);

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
