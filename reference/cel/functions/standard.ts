import { numberOf } from "../../values/index.ts";
import { fail, Optional, presentEntries, typeNameOf } from "../common/index.ts";
import { join } from "./collections.ts";
import type { Compilations } from "./compilations.ts";
import { toText } from "./conversions.ts";
import type { Definitions } from "./signature.ts";

function size(value: unknown): bigint {
  if (typeof value === "string") return BigInt([...value].length);
  return BigInt((Array.isArray(value) || value instanceof Uint8Array ? value : presentEntries(value)).length);
}

function matches(this: Compilations, text: string, pattern: string): boolean {
  return this.regex(pattern).matcher(text).find();
}

function position(index: bigint, last: number): number {
  return index >= 0 && index <= last ? Number(index) : fail("was given an index out of range");
}

function split(text: string, separator: string, limit = -1n): string[] {
  const parts = text.split(separator);
  if (limit < 0n || limit >= parts.length) return parts;
  const whole = Number(limit) - 1;
  return limit === 0n ? [] : [...parts.slice(0, whole), parts.slice(whole).join(separator)];
}

/** CEL's standard functions, and the string and bytes methods that Telo switches on. Indices count UTF-16 units. */
export const STANDARD: Definitions = {
  "size(string|bytes|list|map): int": size,
  "string|bytes|list|map:size(): int": size,
  "matches(string, string): bool": matches,
  "string:matches(string): bool": matches,
  "string:startsWith(string): bool": (text: string, prefix: string) => text.startsWith(prefix),
  "string:endsWith(string): bool": (text: string, suffix: string) => text.endsWith(suffix),
  "string:contains(string): bool": (text: string, part: string) => text.includes(part),
  "string:lowerAscii(): string": (text: string) => text.replace(/[A-Z]+/g, (run) => run.toLowerCase()),
  "string:upperAscii(): string": (text: string) => text.replace(/[a-z]+/g, (run) => run.toUpperCase()),
  "string:trim(): string": (text: string) => text.trim(),
  "string:indexOf(string, int?): int": (text: string, part: string, from = 0n) =>
    BigInt(text.indexOf(part, position(from, text.length))),
  "string:lastIndexOf(string, int?): int": (text: string, part: string, from = BigInt(text.length)) =>
    BigInt(text.lastIndexOf(part, position(from, text.length))),
  "string:substring(int, int?): string": (text: string, start: bigint, end = BigInt(text.length)) =>
    text.slice(position(start, position(end, text.length)), Number(end)),
  "string:split(string, int?): list<string>": split,
  "list:join(string?): string": join,
  "bytes:string(): string": toText,
  "bytes:hex(): string": (bytes: Uint8Array) => Buffer.from(bytes).toString("hex"),
  "bytes:base64(): string": (bytes: Uint8Array) => Buffer.from(bytes).toString("base64"),
  "bytes:json(): dyn": (bytes: Uint8Array) => JSON.parse(toText(bytes)),
  "bytes:at(int): int": (bytes: Uint8Array, index: bigint) => BigInt(bytes[position(index, bytes.length - 1)] ?? 0),
};

function isZero(value: unknown): boolean {
  if (["bytes", "list", "map"].includes(typeNameOf(value))) return size(value) === 0n;
  return !(numberOf(value) ?? value);
}

/** The evaluator reaches `or` and `orValue` only with an empty optional, so that the fallback is evaluated lazily. */
export const OPTIONALS: Definitions = {
  "optional.of(dyn): optional": (value: unknown) => new Optional(value),
  "optional.ofNonZeroValue(dyn): optional": (value: unknown) => new Optional(isZero(value) ? undefined : value),
  "optional.none(): optional": () => new Optional(),
  "optional:hasValue(): bool": ({ value }: Optional) => value !== undefined,
  "optional:value(): dyn": ({ value }: Optional) =>
    value === undefined ? fail("was called on an empty optional") : value,
  "optional:or(optional): optional": (_empty: Optional, fallback: Optional) => fallback,
  "optional:orValue(dyn): dyn": (_empty: Optional, fallback: unknown) => fallback,
};
