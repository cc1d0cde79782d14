import {
  integerOf,
  keyIdentity,
  numberOf,
  plainText,
  sameValue,
  type Timestamp,
  writePlainJson,
} from "../../values/index.ts";
import { buildMap, canonical, fail, MAX_RANGE_LENGTH, Optional, presentEntries, typeNameOf } from "../common/index.ts";
import { CONVERTIBLE_TO_STRING, toText } from "./conversions.ts";
import type { Definitions } from "./signature.ts";

export function join(list: unknown[], separator = ""): string {
  const convertible = CONVERTIBLE_TO_STRING.split("|");
  return list
    .map((item) => (convertible.includes(typeNameOf(item)) ? toText(item) : writePlainJson(item)))
    .join(separator);
}

/** A value's place in its order, and the name of that order. */
function rank(value: unknown): [order: string, place: number | bigint | string] {
  const number = numberOf(value);
  if (number !== undefined) return ["number", number];
  const type = typeNameOf(value);
  if (type === "string" || type === "bool") return [type, String(value)];
  if (type !== "timestamp" && type !== "duration") fail(`cannot order values of type ${type}`);
  const { seconds, nanos } = canonical(value) as Timestamp;
  return [type, seconds * 1_000_000_000n + BigInt(nanos)];
}

function sort(list: unknown[]): unknown[] {
  const ranked = list.map((item) => [...rank(item), item] as const);
  if (ranked.some(([order]) => order !== ranked[0]?.[0])) fail("cannot order values of different types");
  return ranked.sort(([, left], [, right]) => (left < right ? -1 : Number(left > right))).map(([, , item]) => item);
}

/** A text that equal values share, so that a value is compared only with its likely equals. */
function digest(value: unknown): string {
  const type = typeNameOf(value);
  if (type === "list") return (value as unknown[]).map(digest).join();
  if (type !== "map") return plainText(value) ?? String(integerOf(value) ?? (Object(value) === value ? type : value));
  return presentEntries(value).map(digest).sort().join();
}

function distinct(list: unknown[]): unknown[] {
  const seen = new Map<string, unknown[]>();
  return list.filter((item) => {
    const key = digest(item);
    const alike = seen.get(key) ?? [];
    if (alike.some((other) => sameValue(item, other))) return false;
    seen.set(key, [...alike, item]);
    return true;
  });
}

function range(length: bigint): bigint[] {
  if (length > MAX_RANGE_LENGTH) fail(`builds at most ${MAX_RANGE_LENGTH} items`);
  return Array.from({ length: Number(length) }, (_, index) => BigInt(index));
}

const isFilled = (value: unknown): boolean => value !== null && value !== "";

function merge(left: unknown, right: unknown): unknown {
  const entries = [...presentEntries(left), ...presentEntries(right)];
  return buildMap([...new Map(entries.map((entry) => [keyIdentity(entry[0]), entry])).values()]);
}

export const COLLECTIONS: Definitions = {
  "join(list, string): string": join,
  "keys(map): list": (map: unknown) => presentEntries(map).map(([key]) => key),
  "values(map): list": (map: unknown) => presentEntries(map).map(([, value]) => value),
  "distinct(list): list": distinct,
  "reverse(list): list": (list: unknown[]) => list.toReversed(),
  "flatten(list): list": (list: unknown[]) => list.flat(),
  "sort(list): list": sort,
  "range(int): list<int>": range,
  "enumerate(list): list": (list: unknown[]) => list.map((value, index) => ({ index: BigInt(index), value })),
  "slice(string|bytes|list, int, int): dyn": (whole: string | Uint8Array | unknown[], start: bigint, end: bigint) =>
    whole.slice(Number(start), Number(end)),
  "compact(list|map): dyn": (whole: unknown) =>
    Array.isArray(whole)
      ? whole.filter(isFilled)
      : buildMap(presentEntries(whole).filter(([, value]) => isFilled(value))),
  "merge(map, map): map": merge,
  "min(list): dyn": (list: unknown[]) => sort(list)[0] ?? null,
  "max(list): dyn": (list: unknown[]) => sort(list).at(-1) ?? null,
  "default(dyn, dyn): dyn": (value: unknown, fallback: unknown) =>
    (value instanceof Optional ? value.value : value) ?? fallback,
  "coalesce(list): dyn": (list: unknown[]) =>
    list.map((item) => (item instanceof Optional ? item.value : item)).find((item) => item != null) ?? null,
};
