// No call stands where nothing binds functions: in `logging:`, or in a shape's rule (CEL functions, "Calling a function").
import type { Expression } from "../../cel/index.ts";
import { declarationsOf, isInlineType, isShape, type Module, type Place, within } from "../../manifest/index.ts";
import { DIRECTIONS } from "../../meaning/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { listOf, recordOf, type Values } from "../../values/index.ts";
import { atCall, distinctCalls } from "../calls.ts";
import { conditionOf } from "../conditions.ts";
import { isReadAtLoad } from "../unbound-sites.ts";

function refuseCalls(expression: Expression, place: Place, site: string): Violation[] {
  return [...distinctCalls(expression)].map((call) => ({
    ...atCall(place, call),
    message: `${call.name} cannot be called in ${site}, where no function is bound`,
  }));
}

function inRules(module: Module, shape: Values, place: Place): Violation[] {
  return listOf(shape.rules).flatMap((rule, index) => {
    const condition = conditionOf(recordOf(rule), module);
    const at = within(place, "rules", index, "condition");
    return condition ? refuseCalls(condition, at, "the rule of a shape") : [];
  });
}

export const callsAreBound: Rule = {
  clauses: ["functions.call.unbound", "functions.call.unbound-places"],
  code: "FUNCTION_CALL_UNBOUND",
  of: "module",
  *check(module) {
    for (const resource of declarationsOf(module)) {
      for (const { expression, path } of resource.layout.expressions.filter(isReadAtLoad)) {
        yield* refuseCalls(expression, resource.at(...path), "the logging block");
      }
      if (isShape(resource)) yield* inRules(module, resource.values, resource.place);
      for (const { value, inline, path } of resource.layout.references) {
        if (!inline && isInlineType(value)) yield* inRules(module, value, resource.at(...path));
      }
    }
    for (const kind of module.declaredKinds) {
      for (const direction of DIRECTIONS) {
        const type = kind.document[direction];
        if (isInlineType(type)) yield* inRules(module, type, kind.at(direction));
      }
    }
  },
};
