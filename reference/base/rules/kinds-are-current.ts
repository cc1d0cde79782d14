import type { Rule } from "../../rule.ts";
import { recordOf, textOf } from "../../values/index.ts";
import { isDeclared } from "../reading.ts";

/** A resource is of no kind whose `metadata` says that it is deprecated. */
export const kindsAreCurrent: Rule = {
  clauses: ["contract.base.deprecated", "needs.fulfilment.diagnostics"],
  code: "DEPRECATED_KIND",
  severity: "warning",
  of: "resource",
  *check(resource) {
    const { deprecated } = recordOf(resource.kind?.document.metadata);
    if (!deprecated || !isDeclared(resource)) return;
    const reason = textOf(recordOf(deprecated).reason);
    yield { place: resource.at("kind"), message: `'${resource.kindName}' is deprecated${reason ? `: ${reason}` : ""}` };
  },
};
