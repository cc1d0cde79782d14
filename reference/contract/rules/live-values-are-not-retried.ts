import { fieldName } from "../../base/index.ts";
import { callSitesOf } from "../../manifest/index.ts";
import { fieldsUnder, typeOf } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { valueTypeOf } from "../../schema/index.ts";
import { valueAt } from "../../values/index.ts";

/** A live value can be read once, so a step that passes one does not try again. */
export const liveValuesAreNotRetried: Rule = {
  clauses: ["contract.base.live-retried"],
  code: "LIVE_VALUE_RETRIED",
  of: "resource",
  *check(resource) {
    for (const { slot, argumentMap } of callSitesOf(resource)) {
      const attempts = slot.slot?.isStep ? valueAt(slot.parent?.value, ["retry", "attempts"]) : undefined;
      for (const field of argumentMap && typeof attempts === "number" && attempts > 0 ? fieldsUnder(argumentMap) : []) {
        if (!valueTypeOf(typeOf(field).type)?.type?.live) continue;
        const message = `${fieldName(field)} can be read only once, so a second attempt would find it spent`;
        yield { place: resource.at(...field.path), message };
      }
    }
  },
};
