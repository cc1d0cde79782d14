import type { Report } from "../../reporters/index.ts";
import { UsageError } from "../usage-error.ts";
import { conclude, countFeatures } from "./report.ts";

const SHARED: Record<string, (report: Report) => unknown> = {
  suite: ({ suite }) => suite.digest,
  runtime: ({ runtime }) => [runtime.name, runtime.version, runtime.capabilities.toSorted()],
  selection: ({ selection }) => [selection.filter, selection.clause, selection.options],
  "number of shards": ({ selection }) => selection.shard?.count ?? 1,
  // Shards that update one file each leave it in another state.
  baseline: ({ baseline }) => (baseline?.updated ? [baseline.file] : baseline?.digest),
};

/** The report that one serial run would have given. */
export function mergeReports(parts: readonly { file: string; report: Report }[]): Report {
  const [first] = parts;
  if (!first) throw new UsageError("there is no report to merge");
  const shards = new Map<number, string>();
  for (const { file, report } of parts) {
    for (const [what, of] of Object.entries(SHARED)) {
      if (JSON.stringify(of(report)) !== JSON.stringify(of(first.report)))
        throw new UsageError(`${file} has another ${what} than ${first.file}`);
    }
    const { index, count } = report.selection.shard ?? { index: 1, count: 1 };
    if (shards.has(index))
      throw new UsageError(`shard ${index}/${count} is repeated, in ${shards.get(index)} and ${file}`);
    shards.set(index, file);
  }
  const { shard, ...selection } = first.report.selection;
  for (let index = 1; index <= (shard?.count ?? 1); index++) {
    if (!shards.has(index)) throw new UsageError(`shard ${index}/${shard?.count} is missing`);
  }
  const cases = parts.flatMap(({ report }) => report.cases).sort((left, right) => left.index - right.index);
  if (cases.length !== selection.size || new Set(cases.map(({ id }) => id)).size !== cases.length) {
    throw new UsageError(`the reports do not hold each of the run's ${selection.size} cases once`);
  }
  const { baseline } = first.report;
  const of = (list: "added" | "changed" | "dropped"): string[] =>
    parts.flatMap(({ report }) => report.baseline?.updated?.[list] ?? []).sort();
  const updated = { added: of("added"), changed: of("changed"), dropped: of("dropped") };
  return conclude({
    ...first.report,
    selection,
    cases,
    passingFeatures:
      first.report.passingFeatures &&
      countFeatures(
        [],
        parts.map(({ report }) => report.passingFeatures),
      ),
    baseline: baseline?.updated ? { ...baseline, updated } : baseline,
  });
}
