import type { ValidateFunction } from "ajv";
import { integerOf, isRecord, numberOf, onFirstUse } from "../values/index.ts";
import { failure, gather, type Issues } from "./issue.ts";
import { BOUND_KEYWORDS, SIZE_KEYWORDS } from "./keywords.ts";
import { isLanguageTag } from "./language-tag.ts";
import { provenanceOf } from "./provenance.ts";
import type { Schema } from "./schema.ts";

const NUMERIC_KEYWORDS = [...BOUND_KEYWORDS, "multipleOf"];
const ASSERTIONS = new Set([...NUMERIC_KEYWORDS, ...SIZE_KEYWORDS, "pattern", "format"]);
const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const MIN_SAFE = -MAX_SAFE;

const ajv = onFirstUse<typeof import("ajv")>("ajv", () => require("ajv"));
const formats = onFirstUse<typeof import("ajv-formats/dist/formats.js")>("ajv-formats/dist/formats.js", () =>
  require("ajv-formats/dist/formats.js"),
);

/** An instance for each validator: a shared one would keep everything that it ever compiled. */
export function compileAssertions(keywords: string): ValidateFunction {
  return new (ajv().Ajv)({
    meta: false,
    validateSchema: false,
    strict: false,
    logger: false,
    allErrors: true,
    code: { optimize: false },
    formats: { ...formats().fullFormats, "language-tag": isLanguageTag },
  }).compile(JSON.parse(keywords));
}

/**
 * Judges a node's bounds, sizes, pattern and format, or is undefined where it has none. ajv does it, over a view in
 * which a wide integer is a number (invocation contract §4.3).
 */
export function assertionsOf(node: Schema): ((value: unknown) => Issues) | undefined {
  const keywords = Object.keys(node).filter((keyword) => ASSERTIONS.has(keyword));
  if (keywords.length === 0) return undefined;
  const hasWideLimit = keywords.some((keyword) => isWide(numberOf(node[keyword])));
  const compile = provenanceOf(node)?.compile ?? compileAssertions;
  let validator: ValidateFunction | undefined;
  return (value) => {
    const number = numberOf(value);
    if (number !== undefined && (hasWideLimit || isWide(number))) return judgeExactly(node, number);
    if (number === undefined && typeof value === "object" && !Array.isArray(value) && !isRecord(value))
      return undefined;
    validator ??= compile(JSON.stringify(Object.fromEntries(keywords.map((name) => [name, numberView(node[name])]))));
    if (validator(numberView(value))) return undefined;
    return validator.errors?.map(({ keyword, message = "" }) => ({ path: [], keyword, message }));
  };
}

function numberView(value: unknown): unknown {
  const number = numberOf(value);
  return number === undefined ? value : Number(number);
}

function isWide(number: number | bigint | undefined): boolean {
  return typeof number === "bigint" && (number > MAX_SAFE || number < MIN_SAFE);
}

type Limit = number | bigint;

const EXACT: readonly [keyword: string, relation: string, holds: (number: Limit, limit: Limit) => boolean][] = [
  ["minimum", ">=", (number, limit) => number >= limit],
  ["maximum", "<=", (number, limit) => number <= limit],
  ["exclusiveMinimum", ">", (number, limit) => number > limit],
  ["exclusiveMaximum", "<", (number, limit) => number < limit],
  ["multipleOf", "multiple of", isMultiple],
];

/** Past 2^53 the view would round, and so admit a neighbour of the limit. */
function judgeExactly(node: Schema, number: Limit): Issues {
  let found: Issues;
  for (const [keyword, relation, holds] of EXACT) {
    const limit = numberOf(node[keyword]);
    if (limit === undefined || holds(number, limit)) continue;
    found = gather(found, failure(keyword, `must be ${relation} ${limit}`));
  }
  return found;
}

function isMultiple(number: Limit, divisor: Limit): boolean {
  const [whole, wholeDivisor] = [integerOf(number), integerOf(divisor)];
  if (whole !== undefined && wholeDivisor !== undefined) return whole % wholeDivisor === 0n;
  return Number.isInteger(Number(number) / Number(divisor));
}
