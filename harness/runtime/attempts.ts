import type { Failure } from "../../reporters/index.ts";
import type { Hello } from "../protocol/index.ts";
import { type Case, type CaseStep, partsOfCase, type Suite } from "../suite/index.ts";
import { type Attempt, generalised, judge, omitting, planner, showStep } from "../verdict/index.ts";
import { Dealer, defaultJobs } from "./dealer.ts";
import { answersNothing, Patience } from "./patience.ts";
import { emptyApplication, questionOf } from "./question.ts";
import { checkSameRuntime, Misdeed, type Runtime } from "./runtime.ts";

/** After this many errors in a row, the runtime is asked whether it can answer anything. */
const SUSPICIOUS_STREAK = 3;

export interface Trial {
  suite: Suite;
  cases: readonly Case[];
  open(): Promise<Runtime>;
  /** Without it, a runtime whose hello says `parallel` is spread over the cores, and any other gets one process. */
  jobs?: number;
  /** Whether to hold the runtime to reporting nothing that a case does not list. */
  strict: boolean;
  /** Whether to go on even if the runtime answers nothing. */
  persevere?: boolean;
  /** May throw, to refuse the runtime before any case runs. */
  admit?(hello: Hello): void;
  progress?(done: number, total: number): void;
}

/** Puts each case to the runtime, once. */
export async function attemptAll(trial: Trial): Promise<{ hello: Hello; attempts: Map<Case, Attempt> }> {
  const { suite, cases, open, jobs, strict, persevere } = trial;
  const first = await open();
  const { hello } = first;
  const plan = planner(suite, hello.capabilities);
  const attempts = new Map(cases.map((subject): [Case, Attempt] => [subject, { ...plan(subject), failures: [] }]));
  const queue = [...attempts].filter(([, { steps }]) => steps.length > 0);
  const patience = new Patience();
  const width = Math.max(1, Math.min(jobs ?? (hello.parallel ? defaultJobs(queue.length) : 1), queue.length));
  const dealer = new Dealer(queue, width);
  let done = cases.length - queue.length;

  const work = async (runtime: Runtime, lane: number): Promise<void> => {
    let streak = 0;
    let judgeLast: (() => void) | undefined;
    trial.admit?.(runtime.hello);
    checkSameRuntime(hello, runtime.hello);
    for (let job = dealer.take(lane); job; job = dealer.take(lane)) {
      const [subject, attempt] = job;
      const { steps } = attempt;
      const blame = (misdeed: Misdeed): void => {
        attempt.failures.unshift(errorOf(misdeed));
        patience.blamed(subject, steps, misdeed);
      };
      try {
        const asked = runtime.ask(questionOf(subject, steps), blame);
        // The last answer is judged while the runtime works on this case.
        judgeLast?.();
        judgeLast = undefined;
        const answer = await asked;
        judgeLast = () => attempt.failures.push(...judge({ ...subject, steps }, answer, strict));
        patience.answered(subject, steps, answer);
        streak = 0;
      } catch (error) {
        if (!(error instanceof Misdeed)) throw error;
        blame(error);
        if (persevere) continue;
        if (++streak % SUSPICIOUS_STREAK === 0 || patience.errors === queue.length) await checkAlive(runtime);
        patience.check();
        attempt.failures.push(...(await attemptParts(runtime, subject, steps, strict)));
      }
      if (!persevere) patience.check();
      trial.progress?.(++done, cases.length);
    }
    judgeLast?.();
  };
  const lanes = Array.from({ length: width }, async (_, lane) => {
    let runtime: Runtime | undefined;
    try {
      runtime = lane === 0 ? first : await open();
      await work(runtime, lane);
    } catch (error) {
      dealer.stop();
      throw error;
    } finally {
      await runtime?.close();
    }
  });
  await Promise.all(lanes);
  return { hello, attempts };
}

/** A case that got no answer is asked a part at a time, so that a checker which crashes does not hide the kernel. */
async function attemptParts(runtime: Runtime, subject: Case, all: CaseStep[], strict: boolean): Promise<Failure[]> {
  const parts = partsOfCase(all);
  const failures: Failure[] = [];
  for (const part of parts) {
    // When every other part is answered, the last is to blame, and is not waited for again.
    if (part === parts.at(-1) && !failures.some(({ kind }) => kind === "error")) break;
    const steps = omitting(all, (step) => !part.includes(step));
    try {
      failures.push(...judge({ ...subject, steps }, await runtime.ask(questionOf(subject, steps), () => {}), strict));
    } catch (error) {
      if (!(error instanceof Misdeed)) throw error;
      const opening = part[0] as CaseStep;
      const step = all.indexOf(opening) + 1;
      failures.push({
        ...errorOf(error),
        signature: `step ${step} ${error.kind}`,
        step,
        action: showStep(opening.send),
      });
    }
  }
  return failures;
}

function errorOf({ kind, message, stderr }: Misdeed): Failure {
  // A Rust panic ends with a note on backtraces, which is the same whatever went wrong.
  const lastWords = stderr.split("\n").findLast((line) => !line.startsWith("note: "));
  const reason = kind === "fault" ? message : lastWords || message;
  return {
    kind: "error",
    signature: kind,
    symptom: `no answer (${kind})${kind === "timeout" ? "" : `: ${generalised(reason)}`}`,
    expected: "one reply",
    actual: `${kind}: ${message}`,
    ...(stderr && { stderr }),
  };
}

async function checkAlive(runtime: Runtime): Promise<void> {
  try {
    await runtime.ask(emptyApplication, () => {});
  } catch (error) {
    throw error instanceof Misdeed ? answersNothing(error) : error;
  }
}
