import type { Failure } from "../../reporters/index.ts";
import type { Frame, Outcome } from "../protocol/index.ts";
import { type CaseStep, isTagged } from "../suite/index.ts";
import { mismatches } from "../verdict/index.ts";
import { recordsOf } from "./expect.ts";

/** What went wrong in a step, without the values, paths and places that one cause may vary. */
export function symptomOf({ send, expect }: CaseStep, outcome: Outcome, { signature }: Failure): string {
  const mark = signature.replace(/^step \d+ /, "");
  if (/^(fails|succeeds|reports|is skipped)/.test(mark)) {
    const wanted = expect.fails?.codes[0] ?? expect.reports?.[0]?.code;
    return `${send.op} ${mark}${wanted ? ` in place of ${wanted === "any" ? "a refusal" : wanted}` : ""}`;
  }
  const found = [
    expect.returns !== undefined && mismatches(expect.returns, outcome.value, "")[0],
    ...Object.entries(expect.recorded ?? {}).map(
      ([name, values]) => mismatches(values, recordsOf(outcome, name), "")[0],
    ),
  ].find(Boolean);
  if (!found) return "invoke gives other JSON text";
  if (found.actual === undefined) return "invoke leaves out a value";
  if (found.expected === undefined) return "invoke adds a value";
  const [actual, expected] = [sortOf(found.actual), sortOf(found.expected)];
  return actual === expected ? `invoke gives another ${actual}` : `invoke gives ${actual} in place of ${expected}`;
}

function sortOf(frame: Frame): string {
  if (frame === null) return "null";
  if (Array.isArray(frame)) return "list";
  // Only an int can hold a pattern's wide `number`.
  if (isTagged(frame)) return frame.$telo === "number" ? "int" : frame.$telo;
  return typeof frame === "number" ? "double" : typeof frame;
}
