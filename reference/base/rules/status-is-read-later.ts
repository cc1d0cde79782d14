import { lookUpResource } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { fieldName } from "../reading.ts";

/**
 * A resource reports its status once it runs, so nothing that is evaluated at creation reads it. Base language: CEL.
 */
export const statusIsReadLater: Rule = {
  clauses: ["contract.base.status-is-late"],
  code: "OBSERVED_STATE_IN_STARTUP_FIELD",
  of: "resource",
  *check(resource) {
    // A scope's resources are created at each run, long after start-up.
    if (resource.block.outer && !resource.definition) return;
    for (const field of resource.layout.expressions) {
      if (field.evaluation !== "compile") continue;
      for (const [root, ...names] of field.expression.reads) {
        const name =
          root === "resources" && names.includes("status") && names.slice(0, names.indexOf("status")).join(".");
        if (!name || !lookUpResource(resource.module, name, field.block).found?.kind?.declaring("status")) continue;
        const message = `${fieldName(field)} is evaluated at creation, before '${name}' has a status`;
        yield { place: resource.at(...field.path), message };
      }
    }
  },
};
