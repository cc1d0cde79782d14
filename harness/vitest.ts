import { afterAll, describe, test } from "vitest";
import { explainer, label } from "../reporters/explain.ts";
import { gates, type Report } from "../reporters/index.ts";
import { checkRuntime, openBaseline } from "./baseline/index.ts";
import type { Adapter } from "./protocol/adapter.ts";
import { excerpter, inProcess, runSuite } from "./runtime/index.ts";
import { loadSuite, selectCases, selector } from "./suite/index.ts";
import { NOTHING_PASSED, Redactor } from "./verdict/index.ts";

export type { Adapter } from "./protocol/adapter.ts";
export type * from "./protocol/types.ts";

export interface ConformanceOptions {
  /** Globs of case ids, as `--filter`. */
  filter?: string[];
  /** Clause ids, as `--clause`. */
  clause?: string[];
  /** A folder of your own cases, as `--cases`. */
  cases?: string;
  /** A baseline file, as `--baseline`. */
  baseline?: string;
  /** Seconds for each reply. */
  timeout?: number;
}

/**
 * Makes each case a vitest test of `adapter`, in this process. Await it at the top level of a test file. A test fails
 * exactly when its case would fail the gate, and is skipped when the case is known, exempt or advisory.
 */
export async function describeConformance(adapter: Adapter, options: ConformanceOptions = {}): Promise<void> {
  const { baseline: file, timeout = 10 } = options;
  const suite = await loadSuite(options.cases);
  const cases = selectCases(suite, options);
  const ratchet = file === undefined ? undefined : openBaseline(file, suite, false);
  const runtime = inProcess(adapter, { timeout });
  const redactor = new Redactor(process.env);
  const runner = { name: redactor.text(adapter.hello.name), isBuiltIn: false };
  if (file && ratchet) checkRuntime(ratchet.baseline, file, runner, suite);
  const excerpt = excerpter(suite);
  const isNamed = selector(suite, options);

  const runAlone = async (id: string): Promise<Report> => {
    const report = await runSuite({
      suite: excerpt([id]),
      selection: { filter: [id] },
      open: async () => runtime,
      jobs: 1,
      strict: false,
      redactor,
      rerun: (each) => `npx vitest run -t ${redactor.shellWord(`${each}$`)}`,
    });
    return file && ratchet ? ratchet.apply(report, { file, update: "" }) : report;
  };

  // One at a time, even where the project runs its tests concurrently: each major of vitest spells that otherwise.
  let queue: Promise<unknown> = Promise.resolve();
  const runInTurn = (id: string): Promise<Report> => {
    const report = queue.then(() => runAlone(id));
    queue = report.catch(() => {});
    return report;
  };

  describe(`Telo conformance of ${adapter.hello.name}`, () => {
    const problems = new Set<string>();
    let [ran, showedSomething] = [false, false];
    for (const subject of cases) {
      // The harness keeps the time, so vitest's own limit is off.
      test(subject.id, { timeout: 0, retry: 0 }, async ({ skip }) => {
        const report = await runInTurn(subject.id);
        for (const problem of report.problems) if (problem !== NOTHING_PASSED) problems.add(problem);
        ran = true;
        showedSomething ||= isNamed(subject) && !report.problems.includes(NOTHING_PASSED);
        const result = report.cases.find(({ id }) => id === subject.id);
        if (result && gates(result))
          throw new Error([`${label(result)}: ${result.title}`, ...explainer(report)(result)].join("\n"));
        if (result?.status !== "pass") skip(result?.status);
      });
    }
    afterAll(() => {
      if (ran && !showedSomething) problems.add(NOTHING_PASSED);
      for (const id of cases.length === suite.cases.length ? (ratchet?.orphans ?? []) : [])
        problems.add(`the baseline has an entry for ${id}, which names no case`);
      if (problems.size > 0) throw new Error([...problems].join("\n"));
    });
  });
}
