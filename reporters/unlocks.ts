import { smallestOf } from "./causes.ts";
import { groupBy } from "./outline.ts";
import type { CaseResult, Unlock } from "./report.ts";

/** The capabilities that must cases wait for, those first that alone would let the most run. */
export function unlocksOf(cases: readonly CaseResult[]): Unlock[] {
  const waits = cases.flatMap((result) =>
    result.level === "must" ? (result.missing ?? []).map((capability) => ({ capability, result })) : [],
  );
  const unlocks = [...groupBy(waits, ({ capability }) => capability)].map(([capability, group]): Unlock => {
    const waiting = group.map(({ result }) => result);
    const alone = waiting.filter(({ missing }) => missing?.length === 1);
    return {
      capability,
      cases: alone.length,
      waiting: waiting.length,
      smallest: smallestOf(alone.length > 0 ? alone : waiting).id,
      docs: `docs/language.md#${capability.replaceAll(".", "")}`,
    };
  });
  return unlocks.sort((left, right) => right.cases - left.cases || right.waiting - left.waiting);
}
