import { derived, type Values } from "../../values/index.ts";
import { EvaluationFault, fail } from "../common/index.ts";
import type { Expression, ExpressionParser } from "../syntax/expression.ts";
import { type Calls, Engine } from "./engine.ts";
import { type Plan, planTree } from "./lower.ts";
import { unwrap } from "./operations.ts";

const QUOTED_SOURCE_LENGTH = 200;

const engineOf: (parser: ExpressionParser) => Engine = derived(() => new Engine());

const planOf: (expression: Expression) => Plan = derived(({ syntaxError, tree, parser }) =>
  syntaxError ? fail(syntaxError.message) : planTree(tree, engineOf(parser)),
);

/**
 * Evaluates an expression. What `functions` or a getter throws, and a catalog function's structured error, is
 * rethrown as the same object. Any other failure is a plain Error that quotes the source but no value.
 */
export function evaluate(expression: Expression, variables: Values, functions?: Calls): unknown {
  try {
    return unwrap(planOf(expression)({ variables, functions }));
  } catch (error) {
    if (!(error instanceof EvaluationFault)) throw error;
    const source = expression.source.trim();
    const quoted = source.length > QUOTED_SOURCE_LENGTH ? `${source.slice(0, QUOTED_SOURCE_LENGTH)}…` : source;
    throw new Error(`Cannot evaluate \`${quoted}\`: ${error.message}`);
  }
}
