// Every module call names a function that its module may reach (CEL functions, "Calling a function"; contract §7.1).
import { ownTwin, type Rule } from "../../rule.ts";
import { unboundCalls } from "../calls.ts";
import { boundExpressions } from "../unbound-sites.ts";

export const callsReachFunctions: Rule = {
  clauses: [
    "functions.call.unresolved",
    "functions.call.not-exported",
    "functions.call.not-callable",
    "functions.call.own-module",
    "functions.call.imported",
    "functions.call.re-export",
    "functions.call.reported-once",
    "functions.resolve.bound-at-creation",
    "functions.resolve.no-back-door",
    "contract.functions.bind.names",
    "contract.functions.bind.unresolved",
    "contract.functions.bind.not-exported",
    "contract.functions.bind.not-callable",
  ],
  code: "FUNCTION_UNRESOLVED",
  twin: ownTwin,
  raised: "with-holder",
  of: "resource",
  *check(resource) {
    for (const { expression, path } of boundExpressions(resource)) {
      if (expression.moduleCalls.length > 0) yield* unboundCalls(resource.module, expression, resource.at(...path));
    }
  },
};
