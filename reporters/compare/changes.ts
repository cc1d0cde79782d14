// What became of a case from one report to the next.
import type { CaseResult } from "../report.ts";

/** What the runtime did, whatever a baseline or the case's level made of it. The worst is first. */
export const OUTCOMES = ["error", "fail", "pass", "unsupported", "exempt"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** In the order in which they are listed. */
export const CHANGES = {
  broke: { tone: "fail", meaning: "Passed, and now fails" },
  "began to crash": { tone: "error", meaning: "Had a wrong answer, and now has none" },
  fixed: { tone: "pass", meaning: "Failed, and now passes" },
  "stopped running": { tone: "unsupported", meaning: "Passed, and now is unsupported or exempt" },
  "newly run and failing": { tone: "fail", meaning: "Did not run, and now fails" },
  "newly run and passing": { tone: "exempt", meaning: "Did not run, and now passes" },
  "failing otherwise": { tone: "known", meaning: "Failed, and now has another wrong answer" },
  "no longer tried": { tone: "unsupported", meaning: "Failed, and now is unsupported or exempt" },
} as const;
export type Change = keyof typeof CHANGES;

export function outcomeOf({ status, failure }: CaseResult): Outcome {
  return failure?.kind ?? (status === "exempt" ? "exempt" : "pass");
}

export function changeOf(before: CaseResult, after: CaseResult): Change | undefined {
  const [was, now] = [outcomeOf(before), outcomeOf(after)];
  const failsNow = now === "fail" || now === "error";
  if (was === "pass") return now === "pass" ? undefined : failsNow ? "broke" : "stopped running";
  if (was !== "fail" && was !== "error")
    return now === "pass" ? "newly run and passing" : failsNow ? "newly run and failing" : undefined;
  if (!failsNow) return now === "pass" ? "fixed" : "no longer tried";
  if (was === "fail" && now === "error") return "began to crash";
  return was === now && before.failure?.signature === after.failure?.signature ? undefined : "failing otherwise";
}
