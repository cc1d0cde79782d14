// The values of Telo 0.121, which are branded plain objects, to and from the reference's classes.
import { CelMap, type Duration, isRecord, kindOf, type MapKey, type Uint } from "../../../../reference/values/index.ts";

const BRAND = Symbol.for("telo.cel.value");

interface BrandedMap {
  entries: Map<unknown, { key: unknown; value: unknown }>;
}

/** What a `Date` or a `Map` is to 0.121: an object of the host, which no schema admits and no writer knows. */
class HostObject {}

export function isCelMap(value: unknown): value is BrandedMap {
  return Object.hasOwn(Object(value), BRAND) && kindOf(value) === "map";
}

export function celMapFromEntries(flat: readonly unknown[]): BrandedMap {
  const pairs = flat.flatMap((key, index) => (index % 2 === 0 ? [{ key, value: flat[index + 1] }] : []));
  return Object.assign({ entries: new Map(pairs.entries()) }, { [BRAND]: "map" });
}

function within(value: unknown, convert: (part: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(convert);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, convert(member)]));
}

export function toBranded(value: unknown): unknown {
  const branded = (members: object): object => ({ ...members, [BRAND]: Reflect.get(value as object, BRAND) });
  if (value instanceof CelMap) return celMapFromEntries([...value].flat().map(toBranded));
  switch (kindOf(value)) {
    case "uint":
      return branded({ value: (value as Uint).value });
    case "timestamp":
    case "duration":
      return branded({ seconds: (value as Duration).seconds, nanos: (value as Duration).nanos });
    case "url":
      return branded(value as object);
    default:
      return within(value, toBranded);
  }
}

export function toReference(value: unknown): unknown {
  if (isCelMap(value)) {
    const pairs = [...value.entries.values()];
    return new CelMap(pairs.map((pair) => [pair.key as MapKey, toReference(pair.value)]));
  }
  if ((value instanceof Date || value instanceof Map) && !(BRAND in value)) return new HostObject();
  return within(value, toReference);
}
