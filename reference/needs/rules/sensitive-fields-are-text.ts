// A need type marks a whole field sensitive, with `true`, and only one that is written as text: a log is redacted by
// its texts. Declaring a need: "Constraints are verified, never just stated".

import type { Rule } from "../../rule.ts";
import { ownNodes, type Schema, typesOf, valueTypeOf } from "../../schema/index.ts";
import { fieldsOf } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";

function isWrittenAsText(schema: Schema): boolean {
  const types = [...(typesOf(schema) ?? [])].filter((type) => type !== "null");
  return valueTypeOf(schema)?.type?.encoding !== undefined || (types.length === 1 && types[0] === "string");
}

function faultOf(node: Schema, isField: boolean): string | undefined {
  if (node["x-telo-sensitive"] !== true) return "must be exactly true";
  if (!isField) return "must stand on the field itself";
  return isWrittenAsText(node) ? undefined : "needs a string, or a value type that is written as text";
}

export const sensitiveFieldsAreText: Rule = {
  ...NEED_TABLE,
  clauses: ["needs.type.sensitive-mark"],
  code: "SENSITIVE_ANNOTATION_INVALID",
  of: "kind",
  *check(type) {
    for (const [name, schema] of type.form === "need-type" ? fieldsOf(type) : []) {
      for (const [node, path] of ownNodes(schema)) {
        if (node["x-telo-sensitive"] === undefined) continue;
        const fault = faultOf(node, path.length === 0);
        const place = type.at("fields", name, ...path, "x-telo-sensitive");
        if (fault) yield { place, message: `the sensitive mark of '${name}' ${fault}` };
      }
    }
  },
};
