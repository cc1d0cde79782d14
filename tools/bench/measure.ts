import assert from "node:assert/strict";
import { times } from "./inputs/files.ts";
import type { Plan } from "./row.ts";
import type { Sample, Workbench } from "./workbench.ts";

/** The medians of a row. */
export interface Figures {
  ours: Sample;
  against?: Sample;
  /** `node -e 0`, in milliseconds. */
  start: number;
}

const STARTS_PER_ROUND = 3;

function median(values: readonly number[]): number {
  const sorted = values.toSorted((left, right) => left - right);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] as number) + (sorted[Math.ceil(middle)] as number)) / 2;
}

function medianOf(samples: readonly Sample[]): Sample {
  const milliseconds = median(samples.map((sample) => sample.milliseconds));
  assert.ok(milliseconds > 0, "the noise of this machine is larger than the work");
  const peaks = samples[0]?.peaks?.map((_, index) => median(samples.map((sample) => sample.peaks?.[index] as number)));
  return { milliseconds, peaks };
}

/** Each round runs every side, so that a change in the machine's load falls on all of them. */
export function measure(bench: Workbench, { ours, against }: Plan, runs: number): Figures {
  const rounds = times(runs, () => ({
    starts: times(STARTS_PER_ROUND, () => bench.node(["-e", "0"]).milliseconds),
    ours: ours(),
    against: against?.side(),
  }));
  return {
    start: median(rounds.flatMap((round) => round.starts)),
    ours: medianOf(rounds.map((round) => round.ours)),
    against: against && medianOf(rounds.flatMap((round) => round.against ?? [])),
  };
}
