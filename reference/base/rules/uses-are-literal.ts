import { forwardedPath, recordOf, textOf } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { parsePointer } from "../../values/index.ts";
import { fieldName } from "../reading.ts";

/** The field that selects how a reference is used is a literal or a default. Base language: `x-telo-ref`. */
export const usesAreLiteral: Rule = {
  clauses: ["contract.base.slots"],
  code: "X_TELO_REF_DYNAMIC_SELECTOR",
  of: "resource",
  *check(resource) {
    for (const field of resource.layout.references) {
      const by = textOf(recordOf(field.slot?.written.use).by);
      const pointer = by && parsePointer(by);
      if (!pointer) continue;
      const holder = field.path.slice(
        0,
        field.path.findLastIndex((key) => typeof key === "string"),
      );
      const selector = resource.fieldAt([...holder, ...pointer]);
      if (selector?.expression === undefined || selector.evaluation === undefined || forwardedPath(selector)) continue;
      const message = `${fieldName(selector)} selects how ${fieldName(field)} is used, so it cannot be computed`;
      yield { place: resource.at(...selector.path), message };
    }
  },
};
