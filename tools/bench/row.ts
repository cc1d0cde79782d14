import type { Sample, Workbench } from "./workbench.ts";

/** Does the work once, and throws unless it was really done. */
export type Side = () => Sample;

export interface Plan {
  work: string;
  ours: Side;
  against?: { name: string; side: Side };
  /** The samples are of a part of a run, such as one call, and so have no ratio to a Node start. */
  partial?: boolean;
  /** How many cases it runs, where its ratio to a Node start is to be given for every 3,000. */
  cases?: number;
}

/** Each limit that is given must hold. */
export interface Goal {
  /** Times faster than the other side, at least. */
  faster?: number;
  /** Times the other side's time and memory, at most. */
  growth?: number;
  /** Times `node -e 0`, at most. */
  starts?: number;
  /** Peak memory of any one process, below. */
  megabytes?: number;
  /** Our time, at most. It holds only for a machine like the one that the page names. */
  milliseconds?: number;
}

export interface Row {
  id: string;
  goal?: Goal;
  /** Has fewer runs by default. */
  slow?: boolean;
  /** Takes so long that it is run once. */
  once?: boolean;
  /** One of the few rows that the page leads with. */
  headline?: boolean;
  /** Writes the inputs, untimed. Gives nothing when the row needs Telo and there is none. */
  prepare(bench: Workbench): Plan | undefined;
}

export function againstTelo(bench: Workbench, name: string, side: Side): Plan["against"] {
  return bench.checkout === undefined ? undefined : { name, side };
}

/** The same work at a size, against a tenth of that size. */
export function tenfold(work: string, size: number, sideFor: (size: number) => Side): Plan {
  return { work, ours: sideFor(size), against: { name: "a tenth of the size", side: sideFor(size / 10) } };
}

/** One of `count` equal parts of the work. */
export function each(count: number, side: Side): Side {
  return () => ({ milliseconds: side().milliseconds / count });
}
