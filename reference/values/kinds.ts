/** The mark by which a runtime knows a CEL value that JSON has no form for, whichever module built it. */
export const BRAND: unique symbol = Symbol.for("telo.cel.value");

export type ValueKind =
  | "null"
  | "bool"
  | "string"
  | "double"
  | "int"
  | "uint"
  | "bytes"
  | "timestamp"
  | "duration"
  | "url"
  | "list"
  | "object"
  | "map"
  | "stream"
  | "opaque";

type Members = Readonly<Record<PropertyKey, unknown>>;

/** `undefined`, functions, symbols and instances of foreign classes are all opaque. */
export function kindOf(value: unknown): ValueKind {
  if (typeof value === "string") return "string";
  if (typeof value === "number") return "double";
  if (typeof value === "bigint") return "int";
  if (typeof value === "boolean") return "bool";
  if (typeof value !== "object") return "opaque";
  if (value === null) return "null";
  if (Array.isArray(value)) return "list";
  const members = value as Members;
  if (members[BRAND] !== undefined) return brandedKind(members);
  if (members[Symbol.asyncIterator] !== undefined) return "stream";
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) return "object";
  if (value instanceof Uint8Array) return "bytes";
  if (value instanceof Date) return "timestamp";
  return value instanceof Map ? "map" : "opaque";
}

/** A brand counts only beside the members it promises, so that no reader has to doubt them. */
function brandedKind(value: Members): ValueKind {
  switch (value[BRAND]) {
    case "uint":
      return typeof value.value === "bigint" ? "uint" : "opaque";
    case "google.protobuf.Timestamp":
      return value instanceof Date || hasSeconds(value) ? "timestamp" : "opaque";
    case "google.protobuf.Duration":
      return hasSeconds(value) ? "duration" : "opaque";
    case "Telo.Url":
      return typeof value.scheme === "string" ? "url" : "opaque";
    case "map":
      return value instanceof Map || value.entries instanceof Map ? "map" : "opaque";
    default:
      return value[Symbol.asyncIterator] === undefined ? "opaque" : "stream";
  }
}

function hasSeconds(value: Members): boolean {
  return typeof value.seconds === "bigint" && Number.isInteger(value.nanos);
}

/** A plain object that is data: neither branded nor live. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && kindOf(value) === "object";
}

/** Sets a member even where assignment would set the prototype. */
export function setOwn<Value>(record: Record<string, Value>, key: string, value: Value): void {
  if (key !== "__proto__") record[key] = value;
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A shallow copy that is about to get more members, which Node 20 adds slowly to one made by spreading alone. */
export function copyRecord(record: Readonly<Record<string, unknown>>): Record<string, unknown> {
  return { __proto__: Object.prototype, ...record };
}

/** Reads a member, never one of `Object.prototype`. */
export function getOwn<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** False for text with a lone surrogate, which no encoding can carry. */
export function isWellFormed(text: string): boolean {
  return !/\p{Surrogate}/u.test(text);
}
