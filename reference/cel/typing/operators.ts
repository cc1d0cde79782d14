import { type OverloadSignature, parseSignature } from "../functions/signature.ts";

const each = (operators: string, operands: readonly string[]): OverloadSignature[] =>
  operators.split(" ").flatMap((operator) => operands.map((rest) => parseSignature(operator + rest)));
const withinType = (types: string): string[] => types.split(" ").map((type) => `(${type}, ${type}): ${type}`);
const comparing = (types: string): string[] => types.split(" ").map((type) => `(${type}, ${type}): bool`);

const ORDERED = "int|uint|double string bytes bool timestamp duration";

/** The operators that the engine evaluates. Numbers of different types compare, but do not mix in arithmetic. */
export const OPERATORS: readonly OverloadSignature[] = [
  ...each("!", ["(bool): bool"]),
  ...each("&& ||", withinType("bool")),
  ...each("+ - * /", withinType("int uint double")),
  ...each("%", withinType("int uint")),
  ...each("+ -", [...withinType("duration"), "(timestamp, duration): timestamp"]),
  ...each("+", [...withinType("string bytes list"), "(duration, timestamp): timestamp"]),
  ...each("-", ["(int): int", "(double): double", "(timestamp, timestamp): duration"]),
  ...each("< <= > >=", comparing(ORDERED)),
  ...each("== !=", comparing(`${ORDERED} list map url stream type optional`)),
  ...each("== !=", ["(null, dyn): bool", "(dyn, null): bool"]),
  ...each("in", ["(dyn, list|map): bool"]),
];
