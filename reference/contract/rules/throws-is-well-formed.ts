import type { Rule } from "../../rule.ts";
import { closedObject, type Schema, validate } from "../../schema/index.ts";
import { formatPath } from "../../values/index.ts";

const codes: Schema = {
  type: "object",
  propertyNames: { pattern: "^[A-Z][A-Z0-9_]*$" },
  additionalProperties: closedObject({ description: { type: "string" }, data: { type: "object" } }, ["description"]),
};
const OF_AN_ABSTRACT = closedObject({ codes });
const OF_A_DEFINITION = closedObject({ codes, inherit: { type: "boolean" }, passthrough: { type: "boolean" } });

/** A `throws:` block has its one shape, and an abstract's is a literal list alone (§5.3). */
export const throwsIsWellFormed: Rule = {
  clauses: ["contract.throws.shape", "contract.throws.abstract-literal"],
  code: "SCHEMA_VIOLATION",
  twin: "ERR_RESOURCE_SCHEMA_VALIDATION_FAILED",
  of: "kind",
  *check(kind) {
    if (kind.document.throws === undefined) return;
    for (const issue of validate(kind.form === "abstract" ? OF_AN_ABSTRACT : OF_A_DEFINITION, kind.document.throws)) {
      const path = ["throws", ...issue.path];
      yield { place: kind.at(...path), message: `${formatPath(path)} of ${kind.name}: ${issue.message}` };
    }
  },
};
