import { declarationsOf, statusReads } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { recordOf } from "../../values/index.ts";
import { referentsIn } from "../reading.ts";

/** Every member of a status is there once its resource runs, so the schema requires none. Base language: `status`. */
export const statusesRequireNothing: Rule = {
  clauses: ["contract.base.status-is-reported"],
  code: "OBSERVED_STATE_REQUIRED_FORBIDDEN",
  of: "kind",
  *check(kind) {
    if (!("required" in recordOf(kind.document.status))) return;
    const message = "a status has no 'required'; let a member that may be missing be null";
    yield { place: { ...kind.at("status", "required"), isKey: true }, message };
  },
};

const STARTED: readonly unknown[] = ["Telo.Service", "Telo.Runnable"];

/** An application reads no status of a resource that nothing names, and so nothing starts. Base language: `status`. */
export const statusesAreReported: Rule = {
  clauses: ["contract.base.status-is-reported"],
  code: "OBSERVED_STATE_NEVER_RUN",
  of: "module",
  *check(module) {
    for (const resource of module.isApplication ? declarationsOf(module) : []) {
      for (const field of resource.layout.expressions) {
        // At creation no such status is there at all, which is another rule's to say.
        for (const { found } of field.evaluation === "runtime" ? statusReads(field) : []) {
          if (
            found?.block !== module.block ||
            !STARTED.includes(found.kind?.capability) ||
            referentsIn(module).has(found)
          )
            continue;
          yield {
            place: resource.at(...field.path),
            message: `nothing starts '${found.name}', so it never has a status`,
          };
        }
      }
    }
  },
};
