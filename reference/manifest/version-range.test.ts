import { expect, test } from "vitest";
import { isInRange, isWithinRange, readRange } from "./index.ts";

test.each([
  ...["", "1.2.3", "=1.2.3", "^1.2.3", "~1.2.3", "*", ">=1.2", ">=1.x.0", ">= 1.2.3", ">=v1.2.3", "1.0.0 - 2.0.0"],
  ...[">=1.0.0 || >=2.0.0", ">2.0.0 <=2.0.0", ">=3.0.0, <2.0.0", 5],
])("%j is no range", (written) => {
  expect(readRange(written)).toBeTypeOf("string");
});

test.each([
  ["3.1.0-rc.1", ">=3.0.0", true],
  ["3.0.0-rc.1", ">=3.0.0", false],
  ["2.0.0", ">=2.0.0,<=2.0.0", true],
  ["2.0.0", ">=1.0.0 >2.0.0 >=2.0.0", false],
  ["0.10.0", ">0.9.0 <1.0.0", true],
  ["latest", ">=0.0.0", false],
])("%s in %s is %s", (version, range, expected) => {
  expect(isInRange(version, readRange(range))).toBe(expected);
});

test.each([
  [">=16.0.0", ">=15.0.0", true],
  [">=15.0.0", ">15.0.0", false],
  [">=15.0.0", ">=15.0.0 <16.0.0", false],
  [">15.0.0 <16.0.0", ">=15.0.0 <=16.0.0", true],
])("%s within %s is %s", (inner, outer, expected) => {
  expect(isWithinRange(readRange(inner), readRange(outer))).toBe(expected);
});
