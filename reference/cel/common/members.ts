import {
  CelMap,
  entriesOf,
  getOwn,
  integerOf,
  isRecord,
  keyIdentity,
  type MapKey,
  type Url,
  urlMembers,
} from "../../values/index.ts";
import { fail, typeNameOf } from "./values.ts";

/** A map's pairs. As in JSON, a member that is undefined is absent. */
export function presentEntries(map: unknown): [key: unknown, value: unknown][] {
  return entriesOf(map).filter(([, value]) => value !== undefined);
}

/** A plain object where every key is a string, and a `CelMap` otherwise. */
export function buildMap(entries: readonly (readonly [unknown, unknown])[]): unknown {
  const keys = new Set<unknown>();
  for (const [key] of entries) {
    const type = typeNameOf(key);
    if (!["string", "int", "uint", "bool"].includes(type)) fail(`a map key cannot be of type ${type}`);
    keys.add(keyIdentity(key));
  }
  if (keys.size < entries.length) fail("a map repeats a key");
  const allText = entries.every(([key]) => typeof key === "string");
  return allText ? Object.fromEntries(entries) : new CelMap(entries as [MapKey, unknown][]);
}

/** What a list, a map or a URL holds under a key, or undefined. Nothing else of the container is read. */
export function memberOf(container: unknown, key: unknown): unknown {
  if (isRecord(container)) return typeof key === "string" ? getOwn(container, key) : undefined;
  const type = typeNameOf(container);
  if (type === "url") return memberOf(urlMembers(container as Url), key);
  const whole = integerOf(key);
  if (Array.isArray(container)) {
    if (whole === undefined) fail(`a list's index must be a whole number, not of type ${typeNameOf(key)}`);
    return whole >= 0 && whole < container.length ? (container[Number(whole)] ?? null) : undefined;
  }
  if (type !== "map") fail(`a value of type ${type} has no members`);
  const wanted = whole ?? key;
  if (container instanceof Map && container.has(wanted)) return container.get(wanted);
  return entriesOf(container).find(([held]) => keyIdentity(held) === wanted)?.[1];
}

/** The map of a literal, from its keys and values in turn. */
export function mapOfPairs(values: readonly unknown[]): unknown {
  return buildMap(values.flatMap((key, index) => (index % 2 === 0 ? [[key, values[index + 1]] as const] : [])));
}
