import { integerOf, isRecord, numberOf } from "../values/index.ts";
import { formatNamed } from "./formats.ts";
import { failure } from "./issue.ts";
import type { Check } from "./judgement.ts";
import { matcherOf } from "./pattern.ts";
import type { Schema } from "./schema.ts";

/** JavaScript orders a number against a bigint exactly, so a bound holds past 2^53 too (invocation contract §4.3). */
type Magnitude = number | bigint;

/** What one keyword, with what it holds, demands. A value of a type that it is not about passes. */
type Assertion = (held: unknown, node: Schema) => [message: string, holds: (value: unknown) => boolean] | undefined;

const RELATIONS = {
  "<=": (left: Magnitude, right: Magnitude) => left <= right,
  ">=": (left: Magnitude, right: Magnitude) => left >= right,
  "<": (left: Magnitude, right: Magnitude) => left < right,
  ">": (left: Magnitude, right: Magnitude) => left > right,
  "multiple of": isMultiple,
};

function isMultiple(number: Magnitude, divisor: Magnitude): boolean {
  const [whole, wholeDivisor] = [integerOf(number), integerOf(divisor)];
  if (whole !== undefined && wholeDivisor !== undefined) return whole % wholeDivisor === 0n;
  return Number.isInteger(Number(number) / Number(divisor));
}

function bound(relation: keyof typeof RELATIONS): Assertion {
  const relates = RELATIONS[relation];
  return (held) => {
    const limit = numberOf(held) as Magnitude;
    // Like is compared with like where that is exact, which is much the quicker.
    const forNumber = Number.isSafeInteger(Number(limit)) ? Number(limit) : limit;
    const forInteger = integerOf(limit) ?? limit;
    const holds = (value: unknown): boolean => {
      if (typeof value === "number") return relates(value, forNumber);
      const number = numberOf(value);
      return number === undefined || relates(number, forInteger);
    };
    return [`must be ${relation} ${limit}`, holds];
  };
}

/** The size of a value, or any other that lies on the same side of the limit. */
type Measure = (value: unknown, limit: number) => number | undefined;

const MEASURES = {
  characters(value, limit) {
    if (typeof value !== "string") return undefined;
    // A character is one or two units long.
    if (value.length < limit || value.length > 2 * limit) return value.length;
    return value.length - (value.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
  },
  items: (value) => (Array.isArray(value) ? value.length : undefined),
  properties: (value) => (isRecord(value) ? Object.keys(value).length : undefined),
} satisfies Record<string, Measure>;

function size(excess: "more" | "fewer", unit: keyof typeof MEASURES): Assertion {
  const measure: Measure = MEASURES[unit];
  return (held) => {
    const limit = Number(numberOf(held));
    const holds = (value: unknown): boolean => {
      const measured = measure(value, limit) ?? limit;
      return excess === "more" ? measured <= limit : measured >= limit;
    };
    return [`must NOT have ${excess} than ${limit} ${unit}`, holds];
  };
}

const pattern: Assertion = (source) => {
  const matches = matcherOf(new RegExp(source as string, "u"));
  return [`must match pattern "${source}"`, (value) => typeof value !== "string" || matches(value)];
};

const format: Assertion = (name) => {
  const { ofText, ofNumber } = formatNamed(name as string) ?? {};
  const message = `must match format "${name}"`;
  if (ofText) return [message, (value) => typeof value !== "string" || ofText(value)];
  return ofNumber && [message, (value) => numberOf(value) === undefined || ofNumber(Number(numberOf(value)))];
};

/** A text that cannot be ordered is for `format` to refuse. */
function formatBound(relation: keyof typeof RELATIONS): Assertion {
  return (limit, node) => {
    const compare = formatNamed(String(node.format))?.compare;
    const holds = (value: unknown): boolean => {
      const order = typeof value === "string" ? compare?.(value, limit as string) : undefined;
      return order === undefined || RELATIONS[relation](order, 0);
    };
    return [`must be ${relation} ${limit}`, holds];
  };
}

const ASSERTIONS = Object.entries({
  maximum: bound("<="),
  minimum: bound(">="),
  exclusiveMaximum: bound("<"),
  exclusiveMinimum: bound(">"),
  multipleOf: bound("multiple of"),
  maxLength: size("more", "characters"),
  minLength: size("fewer", "characters"),
  pattern,
  format,
  formatMaximum: formatBound("<="),
  formatMinimum: formatBound(">="),
  formatExclusiveMaximum: formatBound("<"),
  formatExclusiveMinimum: formatBound(">"),
  maxItems: size("more", "items"),
  minItems: size("fewer", "items"),
  maxProperties: size("more", "properties"),
  minProperties: size("fewer", "properties"),
});
const ASSERTING = new Set(ASSERTIONS.map(([keyword]) => keyword));

/** A check for each of a node's bounds, sizes, pattern and format. */
export function assertionsOf(node: Schema): Check[] {
  if (!Object.keys(node).some((keyword) => ASSERTING.has(keyword))) return [];
  return ASSERTIONS.flatMap(([keyword, assertion]): Check[] => {
    const demand = node[keyword] === undefined ? undefined : assertion(node[keyword], node);
    if (demand === undefined) return [];
    const [message, holds] = demand;
    return [(value) => (holds(value) ? undefined : failure(keyword, message))];
  });
}
