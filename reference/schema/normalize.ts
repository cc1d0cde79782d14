import { integerOf, isInt64, isUint64, kindOf, numberOf, Uint } from "../values/index.ts";
import { branches, conjuncts, unionsOf } from "./compose.ts";
import { type RewriteOptions, rewriter } from "./rewrite.ts";
import type { Schema } from "./schema.ts";
import { conjunctTypes, hasType, ownValueType, type Types, typesOf, unite, valueTypeOf } from "./types.ts";

function toInt(value: unknown): unknown {
  if (typeof value === "bigint") return value;
  if (Number.isSafeInteger(value)) return BigInt(value as number);
  const integer = integerOf(value);
  return integer !== undefined && isInt64(integer) ? integer : value;
}

function toUint(value: unknown): unknown {
  const integer = kindOf(value) === "uint" ? undefined : integerOf(value);
  return integer !== undefined && isUint64(integer) ? new Uint(integer) : value;
}

function toDouble(value: unknown): unknown {
  const number = numberOf(value);
  return typeof number === "bigint" && integerOf(Number(number)) === number ? Number(number) : value;
}

/** A branch such as `const: auto` has no `type`, and yet takes no number. */
function listsNoNumber(branch: Schema): boolean {
  return conjuncts(branch).some((node) =>
    ("const" in node ? [node.const] : node.enum)?.every((listed) => numberOf(listed) === undefined),
  );
}

function typesOfNumbers(schema: Schema): Types {
  const beside = (union: readonly Schema[]): Types =>
    unite(union.filter((branch) => !listsNoNumber(branch)).map(typesOf));
  return typesOf(schema) ?? unionsOf(schema).map(beside).find(Boolean);
}

/** A position that declares more than one representation of a number keeps the one it was given. */
export function conversionAt(schema: Schema): ((value: unknown) => unknown) | undefined {
  const types = typesOfNumbers(schema);
  if (types === undefined || types.has("integer") === types.has("number")) return undefined;
  if (types.has("number")) return toDouble;
  const isUnsigned = (node: Schema): boolean => valueTypeOf(node)?.type?.kind === "uint";
  if (isUnsigned(schema)) return toUint;
  const integers = branches(schema).filter((node) => conjunctTypes(node) && hasType(conjunctTypes(node), "integer"));
  if (!integers.some(isUnsigned)) return toInt;
  return integers.every(isUnsigned) ? toUint : undefined;
}

const normalize = rewriter({
  marks: (node) =>
    [node.type, ownValueType(node)?.type?.representation]
      .flat()
      .some((name) => name === "integer" || name === "number"),
  at: conversionAt,
  branchesOfContainersOnly: true,
});

export const reachesNumber = normalize.reaches;

const NO_OPTIONS = {};

/**
 * Gives each declared scalar the representation that it declares, where that is exact (invocation contract §4.6).
 * Clauses: contract.scalars.wide-at-number.
 */
export function normalizeScalars(schema: Schema, value: unknown, options: RewriteOptions = NO_OPTIONS): unknown {
  return normalize(schema, value, options);
}
