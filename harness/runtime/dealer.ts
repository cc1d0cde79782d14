import { availableParallelism } from "node:os";

/** Fewer cases than this do not repay the start of another process. */
export const CASES_PER_JOB = 200;
/** Each process may take hundreds of megabytes, and a container may not have all the cores that it sees. */
const MOST_JOBS = 8;

/** How many processes of a `parallel` runtime share some cases, when `--jobs` does not say. */
export function defaultJobs(cases: number, cores: number = availableParallelism()): number {
  return Math.max(1, Math.min(cores, MOST_JOBS, Math.ceil(cases / CASES_PER_JOB)));
}

/**
 * Deals items to lanes, each a stretch of neighbours, since neighbouring cases share most of their files and a runtime
 * may have kept what it parsed. A lane that runs out takes the far half of the longest stretch left.
 */
export class Dealer<Item> {
  readonly #items: readonly Item[];
  readonly #stretches: { next: number; end: number }[];

  constructor(items: readonly Item[], lanes: number) {
    const edge = (lane: number): number => Math.floor((lane * items.length) / lanes);
    this.#items = items;
    this.#stretches = Array.from({ length: lanes }, (_, lane) => ({ next: edge(lane), end: edge(lane + 1) }));
  }

  take(lane: number): Item | undefined {
    const own = this.#stretches[lane];
    if (own === undefined) return undefined;
    if (own.next === own.end) {
      const longest = this.#stretches.reduce((best, one) => (one.end - one.next > best.end - best.next ? one : best));
      const { next, end } = longest;
      longest.end = Math.floor((next + end) / 2);
      Object.assign(own, { next: longest.end, end });
    }
    return own.next < own.end ? this.#items[own.next++] : undefined;
  }

  /** Deals nothing more. */
  stop(): void {
    this.#stretches.length = 0;
  }
}
