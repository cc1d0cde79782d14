import { entriesOf } from "./containers.ts";
import { deeper } from "./depth.ts";
import { TeloError } from "./errors.ts";
import type { Uint } from "./integers.ts";
import { type Json, writeJson } from "./json-text.ts";
import { kindOf, setOwn } from "./kinds.ts";
import { toPointer } from "./paths.ts";
import { keyIdentity } from "./structure.ts";
import { plainText } from "./value-types.ts";

/**
 * A value as a reader outside the runtime gets it (invocation contract §4.7). As in JSON, an undefined member is left
 * out, and undefined anywhere else is null.
 * Clauses: contract.encoding.plain.no-tag, contract.encoding.plain.value-types, contract.encoding.plain.uint,
 * contract.encoding.plain.doubles, contract.encoding.plain.map-keys, contract.encoding.plain.collision-code.
 */
export function toPlain(value: unknown): Json {
  return plain(value, []);
}

/**
 * The same as text, with wide integers as their exact digits (§4.4).
 * Clauses: contract.json.exact-digits, contract.json.paths-agree, contract.encoding.log.no-other-exception.
 */
export function writePlainJson(value: unknown): string {
  return writeJson(toPlain(value), "as-held");
}

function plain(value: unknown, path: (string | number)[]): Json {
  if (value === undefined) return null;
  const kind = kindOf(value);
  switch (kind) {
    case "null":
    case "bool":
    case "string":
    case "int":
      return value as Json;
    case "double":
      return Number.isFinite(value) ? (value as number) || 0 : String(value);
    case "uint":
      return (value as Uint).value;
    case "list":
      return Array.from(value as unknown[], (item, index) => plainAt(item, path, index));
    case "object":
    case "map":
      return plainMembers(value, path);
    case "stream":
    case "opaque":
      return refuseWriting(path, "it is a live object, not data");
    default:
      return plainText(value) ?? refuseWriting(path, `it is not a valid ${kind}`);
  }
}

function plainAt(value: unknown, path: (string | number)[], segment: string | number): Json {
  deeper(path.length);
  path.push(segment);
  const json = plain(value, path);
  path.pop();
  return json;
}

function plainMembers(value: unknown, path: (string | number)[]): Json {
  const members: Record<string, Json> = {};
  for (const [key, member] of entriesOf(value)) {
    if (member === undefined) continue;
    const identity = keyIdentity(key);
    if (Object(identity) === identity) refuseWriting(path, "a key of the map has no text");
    const text = String(identity);
    if (Object.hasOwn(members, text)) refuseWriting(path, "two keys of the map have one text");
    setOwn(members, text, plainAt(member, path, text));
  }
  return members;
}

function refuseWriting(path: (string | number)[], reason: string): never {
  const pointer = toPointer(path);
  const message = `Cannot write the value${pointer && ` at ${pointer}`} as JSON: ${reason}`;
  throw new TeloError("ERR_PLAIN_JSON_UNWRITABLE", message, { path: pointer });
}
