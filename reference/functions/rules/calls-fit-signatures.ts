// A call passes as many arguments as its callee takes, each of a type that it admits (CEL functions, "Calling a function").

import { typeOf } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { misfitCalls } from "../calls.ts";
import { boundExpressions } from "../unbound-sites.ts";

export const callsFitSignatures: Rule = {
  clauses: ["functions.call.arity", "functions.call.argument-type", "functions.call.supplied"],
  code: "FUNCTION_ARGUMENT_MISMATCH",
  of: "resource",
  *check(resource) {
    for (const field of boundExpressions(resource)) {
      if (field.expression.moduleCalls.length === 0) continue;
      yield* misfitCalls(resource.module, typeOf(field).calls, resource.at(...field.path));
    }
  },
};
