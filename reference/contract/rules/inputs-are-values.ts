import { knownKind } from "../../base/index.ts";
import type { Rule } from "../../rule.ts";
import { isClosed, propertySchema } from "../../schema/index.ts";
import { recordOf } from "../../values/index.ts";

const TYPE_NAMES: readonly unknown[] = ["string", "integer", "number", "boolean", "object", "array"];

/** A resource's contract is its `inputType`. Schemas under `inputs` declare nothing. */
export const inputsAreValues: Rule = {
  clauses: ["contract.base.inputs-are-values"],
  code: "CONTRACT_INPUTS_SCHEMA_FORM",
  of: "resource",
  *check(resource) {
    const members = Object.values(recordOf(resource.values.inputs));
    if (members.length === 0 || !members.every((member) => TYPE_NAMES.includes(recordOf(member).type))) return;
    const schema = resource.isSupplied ? undefined : knownKind(resource)?.schema;
    if (!schema || isClosed(schema) || propertySchema(schema, "inputs") || !propertySchema(schema, "inputType")) return;
    yield {
      place: { ...resource.at("inputs"), isKey: true },
      message: "these are schemas, which belong under 'inputType'",
    };
  },
};
