import { type Calls, evaluate } from "../cel/index.ts";
import type { Field } from "../manifest/index.ts";
import { mapChildren, type Values } from "../values/index.ts";
import type { Code } from "./bound-function.ts";
import { traitsOfFunction } from "./determinism.ts";
import { levelsOf, rememberingLast } from "./limits.ts";

/**
 * Evaluates a body over its arguments and its module's functions, with no other root.
 * Clauses: functions.cel.body-is-result, functions.cel.body-scope, functions.cel.structured-body,
 * contract.functions.args.body-scope.
 */
export function bodyCode(body: Field, calls: Calls): Code {
  const compute = ({ expression, value, children }: Field, args: Values): unknown =>
    expression
      ? evaluate(expression, args, calls)
      : mapChildren(value, (_, key) => compute(children?.get(String(key)) as Field, args));
  const run = (args: Values): unknown => compute(body, args);
  const { nondeterministic, hostBacked } = traitsOfFunction(body.resource, body.resource.name);
  return { levels: levelsOf(body), run: nondeterministic || hostBacked ? run : rememberingLast(run) };
}
