// A case that fails only after others would pass the printed rerun, which leaves its reader with no lead.
import { type CaseResult, gates, type Report } from "../../reporters/index.ts";
import type { Suite } from "../suite/index.ts";
import { excerpter, type Run, runSuite } from "./run-suite.ts";
import { BrokenRuntime } from "./runtime.ts";

/** Each try costs a start of the runtime, so the search ends after this many that find nothing, or this many in all. */
const MOST_IN_VAIN = 3;
const MOST_TRIES = 20;

/** The same report, in which the failures that a fresh process does not repeat say so. `held` applies the baseline. */
export async function markLeaks(report: Report, run: Run, held: (report: Report) => Report): Promise<Report> {
  const excerpt = excerpter(run.suite);
  const failing = report.cases.filter(isWorthTrying).map(({ id }) => id);
  if (failing.length === 0 || excerpt(failing.slice(0, 1)).cases.length === report.cases.length) return report;

  async function passingOf(suite: Suite, jobs = 1): Promise<Set<string>> {
    try {
      const { cases } = held(await runSuite({ ...run, suite, selection: {}, jobs, progress: undefined }));
      return new Set(cases.filter((result) => !gates(result)).map(({ id }) => id));
    } catch (error) {
      if (error instanceof BrokenRuntime) return new Set();
      throw error;
    }
  }

  let order = failing;
  if (failing.length > MOST_IN_VAIN) {
    // One more run can sift them all: without the passing cases and in reverse, a leak shows elsewhere or not at all.
    const sieve = excerpt(failing);
    const suspects = await passingOf({ ...sieve, cases: sieve.cases.toReversed() }, run.jobs);
    order = [...failing.filter((id) => suspects.has(id)), ...failing.filter((id) => !suspects.has(id))];
  }
  const leaks = new Set<string>();
  for (const [tries, id] of order.entries()) {
    if (tries === MOST_TRIES || tries - leaks.size === MOST_IN_VAIN) break;
    if ((await passingOf(excerpt([id]))).has(id)) leaks.add(id);
  }
  const cases = report.cases.map(
    (result): CaseResult => (leaks.has(result.id) ? { ...result, passesAlone: true } : result),
  );
  return { ...report, cases };
}

/** A timeout would be waited out again. */
function isWorthTrying(result: CaseResult): boolean {
  const { failure } = result;
  return gates(result) && failure !== undefined && failure.kind !== "unsupported" && failure.signature !== "timeout";
}
