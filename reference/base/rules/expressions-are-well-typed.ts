import { bodyOf, typeOf } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { schemaIssuesOf } from "../misfits.ts";
import { isRefused, knownKind } from "../reading.ts";
import { accessorFault } from "./accessors-are-plain.ts";
import { hasUnreadableHole } from "./holes-are-tagged.ts";
import { isComputedReference } from "./references-are-not-computed.ts";

/**
 * An expression parses, reads only what is in scope, and applies each operator to what it takes. Base language: CEL.
 * Clauses: contract.errors.arguments-static, functions.call.result-typed, functions.cel.body-scope,
 * functions.cel.nullable-access, needs.read.closed, needs.read.optional-guarded, functions.resolve.not-a-root,
 * functions.resolve.reserved.
 */
export const expressionsAreWellTyped: Rule = {
  clauses: ["contract.base.expressions"],
  code: "CEL_TYPE_ERROR",
  of: "resource",
  *check(resource) {
    // Under a kind that is a mistake, nothing is known. Under one that no cache holds, the module's own names still are.
    const isKnown = knownKind(resource) !== undefined;
    for (const field of resource.layout.expressions) {
      const { expression, evaluation, path } = field;
      if (isKnown ? evaluation === undefined : !expression.syntaxError && !resource.hasUncachedKind) continue;
      const { issues } = typeOf(field);
      if (issues.length === 0 || isRefused(field) || isComputedReference(field) || accessorFault(field)) continue;
      if (hasUnreadableHole(resource.at(...path))) continue;
      // A parameter that is malformed binds no name.
      const isUnbound = bodyOf(resource) && schemaIssuesOf(resource).some(({ path: [key] }) => key !== "returns");
      for (const { code, message, suggestion, offset, length } of issues) {
        if (isUnbound && code === "CEL_UNKNOWN_IDENTIFIER") continue;
        yield { place: resource.at(...path), code, message, suggestion, inExpression: { offset, length } };
      }
    }
  },
};
