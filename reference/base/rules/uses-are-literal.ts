import { forwardedPath, pathBeside } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { recordOf, textOf } from "../../values/index.ts";
import { fieldName } from "../reading.ts";

/** The field that selects how a reference is used is a literal or a default. Base language: `x-telo-ref`. */
export const usesAreLiteral: Rule = {
  clauses: ["contract.base.slots"],
  code: "X_TELO_REF_DYNAMIC_SELECTOR",
  of: "resource",
  *check(resource) {
    for (const field of resource.layout.references) {
      const by = textOf(recordOf(field.slot?.written.use).by);
      const path = by && pathBeside(field, by);
      const selector = path ? resource.fieldAt(path) : undefined;
      if (selector?.expression === undefined || selector.evaluation === undefined || forwardedPath(selector)) continue;
      const message = `${fieldName(selector)} selects how ${fieldName(field)} is used, so it cannot be computed`;
      yield { place: resource.at(...selector.path), message };
    }
  },
};
