import { isShape } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { listOf, recordOf, textOf } from "../../values/index.ts";

/** The condition of a shape's rule is CEL. Base language: `Telo.JsonSchema`. */
export const shapeRulesParse: Rule = {
  clauses: ["contract.base.expressions"],
  code: "CEL_SYNTAX_ERROR",
  of: "resource",
  *check(resource) {
    for (const [index, rule] of isShape(resource) ? listOf(resource.values.rules).entries() : []) {
      const condition = textOf(recordOf(rule).condition);
      const fault = condition === undefined ? undefined : resource.module.parse(condition).syntaxError;
      if (fault) yield { place: resource.at("rules", index, "condition"), message: fault.message };
    }
  },
};
