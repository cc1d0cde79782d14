import { reportsAtInit, statusReads } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { fieldName } from "../reading.ts";

/**
 * Nothing that is evaluated at creation reads a status that is reported only later. Base language: CEL.
 */
export const statusIsReadLater: Rule = {
  clauses: ["contract.base.status-is-late"],
  code: "OBSERVED_STATE_IN_STARTUP_FIELD",
  of: "resource",
  *check(resource) {
    // A scope's resources are created at each run, long after start-up.
    if (resource.block.outer && !resource.definition) return;
    for (const field of resource.layout.expressions) {
      for (const { found } of field.evaluation === "compile" ? statusReads(field) : []) {
        if (reportsAtInit(found)) continue;
        const message = `${fieldName(field)} is evaluated at creation, before '${found?.name}' has a status`;
        yield { place: resource.at(...field.path), message };
      }
    }
  },
};
