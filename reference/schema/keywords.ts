import { integerOf, isRecord, numberOf, type Values } from "../values/index.ts";
import { formatNamed } from "./formats.ts";

/** Keywords that hold one schema, a list of them, or a map of them. `items` holds either of the first two. */
export const SCHEMA_KEYWORDS = [
  "additionalProperties",
  "propertyNames",
  "items",
  "additionalItems",
  "contains",
  "not",
  "if",
  "then",
  "else",
];
export const LIST_KEYWORDS = ["allOf", "anyOf", "oneOf"];
export const MAP_KEYWORDS = ["properties", "patternProperties", "dependencies", "$defs", "definitions"];
export const NESTING_KEYWORDS: ReadonlySet<string> = new Set([
  ...SCHEMA_KEYWORDS,
  ...LIST_KEYWORDS,
  ...MAP_KEYWORDS,
  "x-telo-type",
]);
/** Schemas of an expression's roots: they say nothing of the value. */
export const CONTEXT_KEYWORDS = ["x-telo-context", "x-telo-error-context"];

const BOUND_KEYWORDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"];
const FORMAT_BOUND_KEYWORDS = ["formatMinimum", "formatMaximum", "formatExclusiveMinimum", "formatExclusiveMaximum"];
const SIZE_KEYWORDS = ["minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"];

const TYPE_NAMES: readonly unknown[] = ["null", "boolean", "string", "integer", "number", "array", "object"];

type Form = readonly [holds: (value: unknown, node: Values) => boolean, description: string];

const NUMBER: Form = [(value) => Number.isFinite(Number(numberOf(value))), "a number"];
const SIZE: Form = [(value) => (integerOf(value) ?? -1n) >= 0n, "an integer that is not negative"];
const FORMAT_BOUND: Form = [isFormatBound, "text, beside the 'format' of a date or a time"];

const FORMS = new Map<string, Form>([
  ["type", [isTypeNames, `one of ${TYPE_NAMES.join(", ")}, or a list of them`]],
  ["nullable", [isNullableMark, "true or false, beside a 'type' that does not contradict it"]],
  ["$id", [(value) => typeof value === "string", "a URI reference"]],
  ["required", [isNameList, "a list of property names"]],
  ["enum", [(value) => Array.isArray(value) && value.length > 0, "a list of at least one value"]],
  ["pattern", [isPattern, "a regular expression"]],
  ["format", [(value) => typeof value === "string", "the name of a format"]],
  ["uniqueItems", [(value) => typeof value === "boolean", "true or false"]],
  ["multipleOf", [(value, node) => NUMBER[0](value, node) && Number(numberOf(value)) > 0, "a number above 0"]],
  ["x-telo-type", [(value) => typeof (isRecord(value) ? value.name : value) === "string", "a value type's name"]],
  ...BOUND_KEYWORDS.map((keyword) => [keyword, NUMBER] as const),
  ...FORMAT_BOUND_KEYWORDS.map((keyword) => [keyword, FORMAT_BOUND] as const),
  ...SIZE_KEYWORDS.map((keyword) => [keyword, SIZE] as const),
  ...LIST_KEYWORDS.map<[string, Form]>((keyword) => [
    keyword,
    [(value) => Array.isArray(value) && value.length > 0, "a list of at least one schema"],
  ]),
  ...MAP_KEYWORDS.map<[string, Form]>((keyword) => [keyword, [isRecord, "a map of schemas"]]),
]);

/** Why a keyword cannot hold a value, if it cannot. A keyword that we do not know holds anything. */
export function malformation(keyword: string, node: Values): string | undefined {
  const form = FORMS.get(keyword);
  return form === undefined || form[0](node[keyword], node) ? undefined : `'${keyword}' must be ${form[1]}`;
}

function isTypeNames(value: unknown): boolean {
  const names = [value].flat();
  return names.length > 0 && names.every((name) => TYPE_NAMES.includes(name));
}

function isNullableMark(value: unknown, { type }: Values): boolean {
  return type !== undefined && (value === true || (value === false && ![type].flat().includes("null")));
}

/** Beside a format that asserts nothing, a bound asserts nothing either. */
function isFormatBound(value: unknown, { format }: Values): boolean {
  if (typeof value !== "string" || typeof format !== "string") return false;
  const known = formatNamed(format);
  return known === undefined || known.compare !== undefined;
}

export function isNameList(value: unknown): boolean {
  return Array.isArray(value) && value.every((name) => typeof name === "string");
}

export function isPattern(value: unknown): boolean {
  try {
    return typeof value === "string" && new RegExp(value, "u") instanceof RegExp;
  } catch {
    return false;
  }
}
