import type { Rule } from "../../rule.ts";
import { fieldName, isRefused, knownKind } from "../reading.ts";
import { isComputedReference } from "./references-are-not-computed.ts";

/** An expression stands only where somebody evaluates it. Base language: `x-telo-eval`, `x-telo-context`. */
export const expressionsAreEvaluated: Rule = {
  clauses: ["contract.base.expressions"],
  code: "CEL_IN_NON_EVAL_FIELD",
  of: "resource",
  *check(resource) {
    const kind = knownKind(resource);
    if (kind === undefined || kind.form === "abstract") return;
    for (const field of resource.layout.expressions) {
      if (field.evaluation !== undefined || isRefused(field) || isComputedReference(field)) continue;
      const message = `${kind.canonical} never evaluates ${fieldName(field)}, so it cannot hold an expression`;
      yield { place: resource.at(...field.path), message };
    }
  },
};
