import {
  type Duration,
  isInt64,
  isUint64,
  plainText,
  readDuration,
  readTimestamp,
  type Timestamp,
  toTimestamp,
  Uint,
} from "../../values/index.ts";
import { fail, TypeValue, typeNameOf, typeValueOf } from "../common/index.ts";
import type { Definitions } from "./signature.ts";

const BOOLEANS = new Map([
  ...["true", "True", "TRUE", "t", "1"].map((text) => [text, true] as const),
  ...["false", "False", "FALSE", "f", "0"].map((text) => [text, false] as const),
]);

const unreadable = (): never => fail("cannot read the text it was given");
const outOfRange = (): never => fail("was given a value out of its range");

function wholeNumber(value: bigint | number | string | Uint): bigint {
  if (typeof value === "string") return /^[+-]?\d{1,64}$/.test(value) ? BigInt(value) : unreadable();
  if (typeof value === "number") return Number.isFinite(value) ? BigInt(Math.trunc(value)) : outOfRange();
  return typeof value === "bigint" ? value : value.value;
}

function readDouble(text: string): number {
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  return /^(nan|[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?)$/i.test(text) ? Number(text) : unreadable();
}

/** The types that `string()` converts, and so the types that a hole of an interpolation may have. */
export const CONVERTIBLE_TO_STRING = "string|bool|int|uint|double|bytes|timestamp|duration|url|type";

export function toText(value: unknown): string {
  if (value instanceof Uint8Array) return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(value);
  if (value instanceof TypeValue) return value.name;
  if (typeof value !== "object") return String(value);
  return typeNameOf(value) === "uint" ? String((value as Uint).value) : (plainText(value) ?? outOfRange());
}

const identity = (value: unknown): unknown => value;

export const CONVERSIONS: Definitions = {
  "bool(bool|string): bool": (value: boolean | string) => BOOLEANS.get(String(value)) ?? unreadable(),
  "bytes(bytes): bytes": identity,
  "bytes(string): bytes": (text: string) => new TextEncoder().encode(text),
  "double(double|int): double": Number,
  "double(uint): double": ({ value }: Uint) => Number(value),
  "double(string): double": readDouble,
  "duration(duration): duration": identity,
  "duration(string): duration": (text: string) => readDuration(text) ?? unreadable(),
  "dyn(dyn): dyn": identity,
  "int(int|uint|double|string): int": (value: bigint | number | string | Uint) => {
    const whole = wholeNumber(value);
    // CEL leaves out the lowest double too: it stands for numbers on both sides of the limit.
    return isInt64(whole) && value !== -(2 ** 63) ? whole : outOfRange();
  },
  "int(timestamp|duration): int": ({ seconds }: Timestamp | Duration) => seconds,
  [`string(${CONVERTIBLE_TO_STRING}): string`]: toText,
  "timestamp(timestamp): timestamp": identity,
  "timestamp(string): timestamp": (text: string) => readTimestamp(text) ?? unreadable(),
  "timestamp(int): timestamp": (seconds: bigint) => toTimestamp({ seconds, nanos: 0 }) ?? outOfRange(),
  "type(dyn): type": typeValueOf,
  "uint(int|uint|double|string): uint": (value: bigint | number | string | Uint) => {
    const whole = wholeNumber(value);
    return isUint64(whole) && !(typeof value === "number" && value < 0) ? new Uint(whole) : outOfRange();
  },
};
