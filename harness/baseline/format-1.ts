// Format 1 held a must case's first failure and nothing else, and did not say which cases it had seen.
import type { CaseResult } from "../../reporters/index.ts";
import type { Suite } from "../suite/index.ts";
import { BEHIND_CONTROL } from "../verdict/index.ts";
import type { Baseline } from "./file.ts";
import released from "./released-suite.json" with { type: "json" };
import { keyOf, readSeen, type Sighting, sightingOf } from "./seen.ts";

/**
 * The baseline with the cases that it must have seen. Only release 0.1.0 wrote this format, so those of the shipped
 * suite are known. Of another suite we can only take it that nothing has changed.
 */
export function fromFormat1(baseline: Baseline, suite: Suite): Baseline {
  const seen = new Map<string, Sighting>(suite.shipped ? readSeen(released.seen) : []);
  for (const subject of suite.cases) {
    const key = keyOf(subject.id);
    if (!seen.has(key))
      seen.set(key, { ...sightingOf(subject), ...(suite.shipped && { level: "n" }), byFormat1: true });
  }
  return { ...baseline, seen };
}

/** Whether a case is as format 1 would have it, given its entry's verdict. */
export function meetsFormat1({ status, level, failure, missing }: CaseResult, verdict: string | undefined): boolean {
  const isBehindControl = failure?.signature === BEHIND_CONTROL;
  // It ran no step of a case that lacked anything, and blamed a case for its control's error.
  const first = failure && `${isBehindControl ? "fail" : failure.kind} ${failure.signature}`;
  if (verdict !== undefined) return verdict === (missing ? "unsupported" : first);
  if (status === "pass" || status === "exempt" || status === "advisory") return true;
  return level !== "must" && status === "error" && (missing !== undefined || isBehindControl);
}
