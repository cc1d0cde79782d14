import fc from "fast-check";
import { expect, test } from "vitest";
import { fromFrame } from "../../reference/values/index.ts";
import { isCanonical } from "./canonical.ts";

const [TIMESTAMP, DURATION] = ["google.protobuf.Timestamp", "google.protobuf.Duration"];

const SAMPLES = [
  ["int", ["0", "-9223372036854775808"], ["-0", "01", "+1", "1.0", "9223372036854775808", ""]],
  ["uint", ["18446744073709551615"], ["-1", "18446744073709551616"]],
  ["bytes", ["", "AAE", "-_8"], ["AAE=", "AAF", "+/8"]],
  [
    TIMESTAMP,
    ["0001-01-01T00:00:00Z", "2024-02-29T23:59:59.000000001Z"],
    ["2023-02-29T00:00:00Z", "2024-01-01T00:00:00.50Z", "2024-01-01T00:00:00+00:00", "0000-01-01T00:00:00Z"],
  ],
  [DURATION, ["0s", "-0.5s", "315576000000s"], ["-0s", "1m", "1.0s", "315576000001s"]],
  [
    "Telo.Url",
    ["urn:isbn", "file:///srv", "amqp://a%40b:p@[::1]:5672/x%20y?a=1&b=%C3%A9"],
    ["HTTP://a", "a://h:080", "a://h/%7E", "a://h/%2F", "a://h?b=1&a=2", "a://h?a", "a://h#x", "a://h/%c3%a9"],
  ],
];

function isReadByReference(tag, value) {
  try {
    return fromFrame({ $telo: tag, value }) !== undefined;
  } catch {
    return false;
  }
}

test.each(SAMPLES)("a %s has one text", (tag, canonical, others) => {
  expect([...canonical, ...others].filter((text) => isCanonical(tag, text))).toEqual(canonical);
});

test.each(SAMPLES)("the reference, written apart, reads the same texts as a %s", (tag, canonical, others) => {
  const piece = fc.constantFrom("", ..."019-.:/?&=@[]%aAZs~+", "%2F", "%3A", "%41", "%FF", "//");
  const edits = fc.array(fc.tuple(fc.nat(50), fc.nat(2), piece), { maxLength: 3 });
  const property = fc.property(fc.constantFrom(...canonical, ...others), edits, (sample, changes) => {
    const text = changes.reduce((old, [at, cut, added]) => old.slice(0, at) + added + old.slice(at + cut), sample);
    expect(isCanonical(tag, text), text).toBe(isReadByReference(tag, text));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
