// A baseline speaks of one runtime and one suite. Held to another it means nothing, and updated by one it is lost.
import { posix } from "node:path";
import { CAPABILITIES } from "../protocol/index.ts";
import { SHIPPED_NAME, type Suite } from "../suite/index.ts";
import { UsageError } from "../usage-error.ts";
import type { Baseline } from "./file.ts";
import { historiesOf } from "./seen.ts";

export interface Runner {
  name: string;
  /** No `--runtime` was given. An adapter that wraps `serve` has the same name as the built-in reference. */
  isBuiltIn: boolean;
}

export function runtimeName({ name, isBuiltIn }: Runner): string {
  return isBuiltIn ? `${name}, built in` : name;
}

export function checkRuntime(baseline: Baseline, file: string, runner: Runner, suite: Suite): void {
  const { runtime, entries, capabilities } = baseline;
  const forgotten = runner.isBuiltIn ? "Give its --runtime. " : "";
  if (runtime === undefined) {
    // Format 1 names no runtime, but the reference declares everything and passes every shipped case.
    const declaresLess = capabilities.size > 0 && CAPABILITIES.some((name) => !capabilities.has(name));
    if (runner.isBuiltIn && (declaresLess || (suite.shipped && entries.size > 0)))
      throw new UsageError(`${file}: this baseline is not that of the built-in reference. ${forgotten}`.trim());
  } else if (runtime.name !== runtimeName(runner) && runtime.name !== runtimeName({ ...runner, isBuiltIn: true })) {
    const [theirs, ours] = [runtime.name, runtimeName(runner)].map((name) => JSON.stringify(name));
    throw new UsageError(
      `${file}: this is the baseline of the runtime ${theirs}, and not of ${ours}. ${forgotten}If the runtime has been renamed, edit the file's "runtime" line`,
    );
  }
}

export function checkSuite(baseline: Baseline, file: string, suite: Suite): void {
  if (baseline.suite === undefined ? fitsEntries(baseline, suite) : fitsSightings(baseline, suite)) return;
  const ours = JSON.stringify(suite.name);
  throw new UsageError(
    baseline.suite === undefined
      ? `${file}: the entries of this baseline name cases of another suite than ${ours}. Give the --cases that it was written with, or delete those entries`
      : `${file}: this is the baseline of the suite ${JSON.stringify(baseline.suite.name)}, and the cases of ${ours} are not a release of it. Give the --cases that it was written with, or another --baseline`,
  );
}

/** A suite may grow, shrink, move and rename its cases. It is another when little is left, or when it is only a part. */
function fitsSightings({ seen, suite: named }: Baseline, suite: Suite): boolean {
  const histories = [...historiesOf(seen, suite).values()];
  const kept = histories.filter(({ key }) => seen.has(key)).length;
  const renamed = histories.filter(({ change }) => change === "renamed").length;
  if (named?.name === suite.name) return kept > 0 || renamed * 2 >= seen.size;
  const isPart = kept === histories.length && kept < seen.size;
  return !isPart && kept * 2 >= seen.size;
}

/** All that format 1 knows of its suite is the ids of its entries. */
function fitsEntries({ entries }: Baseline, { name, shipped, cases }: Suite): boolean {
  const files = new Set(cases.map(({ id }) => posix.dirname(id)));
  const inside = [...entries.keys()].filter((id) => files.has(posix.dirname(id))).length;
  return shipped && name !== SHIPPED_NAME ? inside === entries.size : inside * 2 >= entries.size;
}
