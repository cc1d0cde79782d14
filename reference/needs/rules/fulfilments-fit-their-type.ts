// A fulfilment writes `fields:` and nothing else, and they fit its need type.
// Declaring a need: "Writing the fulfilment yourself".

import { violationsOf } from "../../base/index.ts";
import { isTagged } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { type Schema, validate } from "../../schema/index.ts";
import { fieldFaults } from "../field-maps.ts";
import { isFulfilment, isRootSupplied } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";

const FULFILMENT: Schema = { additionalProperties: false, properties: { fields: { type: "object" } } };

export const fulfilmentsFitTheirType: Rule = {
  ...NEED_TABLE,
  clauses: ["needs.fulfilment.fields-checked"],
  code: "SCHEMA_VIOLATION",
  of: "resource",
  *check(fulfilment) {
    const { kind: type, values, place } = fulfilment;
    if (type === undefined || !isFulfilment(fulfilment) || isRootSupplied(type)) return;
    const subject = `the fulfilment '${fulfilment.name}'`;
    const issues = validate(FULFILMENT, values, { standsIn: isTagged });
    yield* violationsOf(issues, FULFILMENT, place, subject);
    if (issues.length > 0 || isTagged(values.fields)) return;
    yield* fieldFaults(type, fulfilment.fieldAt(["fields"]), fulfilment.at("fields"), subject);
  },
};
