import { readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { INSTRUMENTER_CONSTANTS, type InstrumenterContext, type MutantCoverage } from "@stryker-mutator/api/core";
import {
  type DryRunResult,
  DryRunStatus,
  type MutantRunOptions,
  type MutantRunResult,
  MutantRunStatus,
  type TestRunner,
  type TestRunnerCapabilities,
  TestStatus,
} from "@stryker-mutator/api/test-runner";
import { PACKAGE_ROOT } from "../../harness/package.ts";
import type { Adapter } from "../../harness/protocol/index.ts";
import type { Case } from "../../harness/suite/index.ts";
import { unpackSuite } from "../../harness/suite/packed.ts";
import { freshReference } from "../variants/fresh-reference.ts";
import { type History, keyOf } from "./history.ts";
import { citedAround, interleave, isSampled, likeliestFirst } from "./order.ts";
import { passes } from "./passes.ts";

/** What the command hands to each of Stryker's processes. */
export interface Job {
  readonly suite: string;
  readonly sources: Readonly<Record<string, string>>;
  readonly history: History;
  /** Whether to judge as the reference is judged. */
  readonly strict: boolean;
  /** How many cases one mutant may be tried on. */
  readonly patience: number;
  /** Only one mutant in this many is tried. */
  readonly every: number;
}

/** Stryker sees the suite as one test. Which case reaches which mutant is kept in this file of its sandbox. */
const COVERAGE_FILE = "coverage.json";
const SUITE = "the cases";
/** A mutant that runs this many times more often than its code did, in any case, is in an endless loop. */
const LOOP_FACTOR = 1000;
const REMEMBERED_KILLERS = 12;

interface Coverage<Mutants> {
  /** For each case, the mutants that it reaches. */
  readonly reached: Mutants[];
  /** For each mutant, the most times that one case reaches it. */
  readonly hits: Record<string, number>;
}

const stryker: InstrumenterContext = {};
Object.assign(globalThis, { [INSTRUMENTER_CONSTANTS.NAMESPACE]: stryker });

/** Runs the cases on the instrumented reference, in this process, and stops at the first that fails. */
export class CaseRunner implements TestRunner {
  readonly #job: Job;
  readonly #cases: readonly Case[];
  readonly #orders = new Map<string, number[]>();
  #freshAdapter!: () => Adapter;
  #coverage?: Coverage<ReadonlySet<number>>;
  /** Neighbouring mutants tend to die of the same case. */
  #lastKillers: number[] = [];

  constructor(jobFile: string) {
    this.#job = JSON.parse(readFileSync(jobFile, "utf8"));
    this.#cases = unpackSuite(this.#job.suite).cases;
  }

  capabilities(): TestRunnerCapabilities {
    return { reloadEnvironment: true };
  }

  async init(): Promise<void> {
    this.#freshAdapter = await freshReference(process.cwd());
  }

  async dryRun(): Promise<DryRunResult> {
    const began = performance.now();
    const coverage: Coverage<number[]> = { reached: [], hits: {} };
    const counters: MutantCoverage = { static: {}, perTest: {} };
    stryker.mutantCoverage = counters;
    for (const subject of this.#cases) {
      stryker.currentTestId = undefined;
      const adapter = this.#freshAdapter();
      const hits: Record<string, number> = {};
      counters.perTest[SUITE] = hits;
      stryker.currentTestId = SUITE;
      if (!(await passes(adapter, subject, this.#job.strict))) {
        return { status: DryRunStatus.Error, errorMessage: `${subject.id} fails with no mutant` };
      }
      coverage.reached.push(Object.keys(hits).map(Number));
      for (const [id, count] of Object.entries(hits)) coverage.hits[id] = Math.max(coverage.hits[id] ?? 0, count);
    }
    writeFileSync(COVERAGE_FILE, JSON.stringify(coverage));
    return {
      status: DryRunStatus.Complete,
      tests: [{ id: SUITE, name: SUITE, status: TestStatus.Success, timeSpentMs: performance.now() - began }],
      mutantCoverage: { static: counters.static, perTest: { [SUITE]: coverage.hits } },
    };
  }

  async mutantRun(options: MutantRunOptions): Promise<MutantRunResult> {
    const candidates = isSampled(options.activeMutant, this.#job.every) ? this.#candidates(options) : [];
    const killer = candidates.length > 0 ? await this.#firstFailing(options.activeMutant.id, candidates) : undefined;
    if (killer === undefined) return { status: MutantRunStatus.Survived, nrOfTests: 1 };
    this.#lastKillers = [...new Set([killer, ...this.#lastKillers])].slice(0, REMEMBERED_KILLERS);
    const failureMessage = (this.#cases[killer] as Case).id;
    return { status: MutantRunStatus.Killed, killedBy: [SUITE], failureMessage, nrOfTests: 1 };
  }

  /** The cases to try, by index. */
  #candidates({ activeMutant, mutantActivation, sandboxFileName }: MutantRunOptions): number[] {
    const { sources, history, patience } = this.#job;
    const { id, fileName, location, replacement } = activeMutant;
    const file = relative(PACKAGE_ROOT, fileName).replaceAll("\\", "/");
    const source = sources[file] ?? "";
    const key = keyOf(file, source, location, replacement, 0);
    const { reached } = this.#readCoverage();
    const unmet = history.survivors.includes(key) ? new Set(history.fresh) : undefined;
    const isWorthTrying = (index: number): boolean =>
      (mutantActivation === "static" || reached[index]?.has(Number(id)) === true) &&
      (unmet?.has((this.#cases[index] as Case).id) ?? true);

    const order = this.#orderFor(sandboxFileName).filter(isWorthTrying);
    const ofCitedClauses = citedAround(source, location.start.line).map((cited) =>
      order.filter((index) => this.#cases[index]?.clauses.some((clause) => cited.has(clause))),
    );
    const hint = this.#cases.findIndex((subject) => subject.id === history.killers[key]);
    const hints = [...(hint < 0 ? [] : [hint]), ...this.#lastKillers].filter(isWorthTrying);
    return [...new Set([...hints, ...interleave([...ofCitedClauses, order])])].slice(0, patience);
  }

  #readCoverage(): Coverage<ReadonlySet<number>> {
    if (this.#coverage === undefined) {
      const { reached, hits }: Coverage<number[]> = JSON.parse(readFileSync(COVERAGE_FILE, "utf8"));
      this.#coverage = { reached: reached.map((mutants) => new Set(mutants)), hits };
    }
    return this.#coverage;
  }

  #orderFor(file: string): number[] {
    const known = this.#orders.get(file);
    if (known) return known;
    const ids = [...readFileSync(file, "utf8").matchAll(/stryMutAct_\w+\("(\d+)"\)/g)].map(([, id]) => Number(id));
    const reached = this.#readCoverage().reached.map((mutants) => [...mutants]);
    const order = likeliestFirst(reached, new Set(ids));
    this.#orders.set(file, order);
    return order;
  }

  async #firstFailing(mutant: string, candidates: readonly number[]): Promise<number | undefined> {
    const limit = LOOP_FACTOR * (this.#readCoverage().hits[mutant] ?? 1);
    Object.assign(stryker, { activeMutant: mutant, currentTestId: undefined, hitCount: 0, hitLimit: limit });
    let failing = candidates[0];
    try {
      const adapter = this.#freshAdapter();
      for (failing of candidates) {
        const subject = this.#cases[failing] as Case;
        stryker.hitCount = 0;
        if (!(await passes(adapter, subject, this.#job.strict))) return failing;
      }
      return undefined;
    } catch {
      // A reference that cannot be loaded or set up fails every case.
      return failing;
    }
  }
}
