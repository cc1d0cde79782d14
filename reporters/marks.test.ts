import { expect, test } from "vitest";
import { marker } from "./marks.ts";

const PASS = { status: "pass" };
const failed = (status, kind = status) => ({ status, failure: { kind } });
const READING = { ...failed("advisory", "fail"), level: "reading" };

function markOf(results, clause = {}, was = {}, change = "same") {
  const cases = results.map((result) => ({ clauses: ["a"], level: "must", ...result }));
  const mustCases = cases.filter(({ level }) => level === "must").length;
  const report = { clauses: [{ id: "a", level: "must", mustCases, ...clause }], cases };
  return marker(report)({ change, was: { clauses: ["a"], ...was } });
}

test.each([
  ["met", [PASS, { status: "exempt" }, READING]],
  ["broken", [PASS, failed("known", "fail")]],
  ["broken", [failed("error")]],
  ["broken", [{ ...failed("advisory", "fail"), level: "should" }], { level: "should", shouldCases: 1 }],
  ["partly met", [PASS, failed("known", "unsupported")]],
  ["partly met", [PASS], { mustCases: 2 }],
  ["partly met", [{ ...PASS, level: "should" }], { level: "should", shouldCases: 2 }],
  ["partly met", [PASS], {}, { clauses: ["a", "unknown"] }],
  ["not run", [{ status: "exempt" }, failed("unsupported")]],
  ["not run", [], { mustCases: 3 }],
  ["reading", [READING], { level: "reading" }],
  ["reading", [READING]],
  ["set aside", [], {}, { clauses: undefined, aside: "example" }],
  ["no clause", [], {}, { clauses: undefined }],
  ["changed", [PASS], {}, { review: true }],
  ["changed", [PASS], {}, {}, "moved"],
])("%s: %j %j %j", (mark, ...given) => expect(markOf(...given)).toBe(mark));
