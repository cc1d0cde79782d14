export { MOST_CANDIDATES, nearest } from "./common/nearest.ts";
export type { Calls } from "./evaluation/engine.ts";
export { evaluate } from "./evaluation/evaluate.ts";
export { builtins, catalog } from "./functions/table.ts";
export { type Expression, ExpressionParser, literalValue } from "./syntax/expression.ts";
export { loneHole } from "./syntax/holes.ts";
export { chainOf, childrenOf, type ModuleCall, type Node } from "./syntax/tree.ts";
export type { ExpressionIssue } from "./typing/issues.ts";
export { typeExpression } from "./typing/typer.ts";
