import { randomBytes, randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { stableSignature } from "./signature.ts";

const signed = (value, known = "") => stableSignature(`step 2 result is ${value}`, known).slice(17);
const ago = (milliseconds) => Date.now() - milliseconds;

test.each([
  ["a trace id", () => `{traceId: "${randomBytes(16).toString("hex")}"}`, '{traceId: "<id>"}'],
  ["a span id", () => `"${randomBytes(8).toString("hex")}"`, '"<id>"'],
  ["a UUID", () => `["${randomUUID().toUpperCase()}"]`, '["<id>"]'],
  ["the time", (late) => `!timestamp "${new Date(ago(late)).toISOString()}"`, '!timestamp "<now>"'],
  ["the time in milliseconds", (late) => `[${ago(late)}.0, ${ago(late)}]`, "[<now>, <now>]"],
  ["the time in seconds", (late) => `${ago(late) / 1000}`, "<now>"],
  ["the time in nanoseconds", (late) => `${ago(late)}000123`, "<now>"],
])("%s does not make a failure another one", (_, value, signature) => {
  expect([signed(value(0)), signed(value(60_000))]).toEqual([signature, signature]);
});

test("nor does it within a text, whose other words still count", () => {
  const [first, second, other] = ["job", "job", "task"].map((word) => signed(`"${word}-${randomUUID()}"`));
  expect(first).toMatch(/^~[\da-f]{8}$/);
  expect([second === first, other === first]).toEqual([true, false]);
});

test.each([
  ['"2020-01-01T00:00:00Z"', '"2020-01-01T00:00:01Z"'],
  ["9007199254740992", "9007199254740993"],
  ["1000000000", "1000000001"],
  [`"${"a".repeat(64)}"`, `"${"b".repeat(64)}"`],
])("%s is still told from %s", (one, other) => {
  expect(signed(one)).not.toBe(signed(other));
});

test("an id or a time that the case holds is kept", () => {
  const value = `["${randomUUID()}", ${Date.now()}]`;
  expect(signed(value, value)).toBe(value);
});
