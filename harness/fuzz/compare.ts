import type { Failure } from "../../reporters/index.ts";
import { type Answer, capabilitiesOf, type Outcome, type Step } from "../protocol/index.ts";
import {
  BrokenRuntime,
  emptyApplication,
  Misdeed,
  type Question,
  type Runtime,
  spellProbes,
} from "../runtime/index.ts";
import { type CaseStep, derivedNeeds } from "../suite/index.ts";
import { judge } from "../verdict/index.ts";
import { expectedSteps } from "./expect.ts";
import { file } from "./manifests.ts";
import type { Program } from "./program.ts";
import { symptomOf } from "./symptom.ts";

export interface Pair {
  reference: Runtime;
  runtime: Runtime;
}

/** One way in which the runtime's answer departs from the reference's. */
export interface Difference {
  program: Program;
  /** The failing step, after the start that it needs. */
  steps: CaseStep[];
  /** Every step up to the failing one. */
  history: CaseStep[];
  failure: Failure;
  symptom: string;
}

/** Undefined when the program cannot be used: the reference finds it ill-formed, or it needs an undeclared capability. */
export async function compare({ reference, runtime }: Pair, program: Program): Promise<Difference[] | undefined> {
  const sends = program.moves.map(({ send }) => send);
  const { outcomes } = await reference.ask(questionFor(program, sends), () => {});
  const steps = expectedSteps(program.moves, outcomes);
  if (steps === undefined) return undefined;
  const needs = [...derivedNeeds(program.files, steps), ...(program.requires ?? [])];
  return needs.every((need) => capabilitiesOf(runtime.hello.capabilities).has(need))
    ? differences(runtime, program, steps)
    : undefined;
}

/**
 * A start costs a real runtime far more than a call, so these programs share one. They are halved while a difference
 * cannot be laid at one of them, and a program that is left alone gets no entry.
 */
export async function compareTogether(pair: Pair, programs: Program[]): Promise<(Difference[] | undefined)[]> {
  const [first, second] = programs;
  if (first === undefined || second === undefined) return programs.map(() => undefined);
  const all = <T>(partsOf: (program: Program) => T[]): T[] => [...new Set(programs.flatMap(partsOf))];
  const files = Object.keys(first.files).map((name) => [
    name,
    file(...all(({ files }) => files[name]?.split(/^---\n/m) ?? [])),
  ]);
  const found = await compare(pair, {
    files: Object.fromEntries(files),
    clauses: all(({ clauses }) => clauses),
    requires: all(({ requires = [] }) => requires),
    moves: all(({ moves }) => moves),
  });
  // Halving would wait out a timeout at each level.
  if (found?.[0]?.failure.kind === "error") return programs.map(() => undefined);
  const callOf = ({ steps }: Difference): Step | undefined => steps.at(-1)?.send;
  if (!found?.every((difference) => callOf(difference)?.op === "invoke")) {
    const half = Math.ceil(programs.length / 2);
    return [
      ...(await compareTogether(pair, programs.slice(0, half))),
      ...(await compareTogether(pair, programs.slice(half))),
    ];
  }
  return programs.map(({ moves }) =>
    found.filter((difference) => moves.some(({ send }) => send === callOf(difference))),
  );
}

/** Each step is judged by itself, so that a common fault hides no rarer one. The shortest call comes first. */
export async function differences(runtime: Runtime, program: Program, steps: CaseStep[]): Promise<Difference[]> {
  const sends = steps.map(({ send }) => send);
  const answer = await ask(runtime, questionFor(program, sends));
  if (answer instanceof Misdeed) {
    const { kind, message, stderr } = answer;
    const failure: Failure = {
      kind: "error",
      signature: kind,
      expected: "one reply",
      actual: `${kind}: ${message}`,
      stderr,
    };
    return [{ program, steps, history: steps, failure, symptom: `gives no answer (${kind})` }];
  }
  const start = steps.findIndex(({ send }) => send.op === "start");
  const judged = (indexes: number[]): Difference[] => {
    const alone = indexes.map((index) => steps[index] as CaseStep);
    const outcomes = indexes.map((index) => answer.outcomes[index] as Outcome);
    const [failure] = judge(
      { files: program.files, env: program.env ?? {}, steps: alone },
      { ...answer, outcomes },
      false,
    );
    if (failure === undefined) return [];
    const at = indexes[(failure.step ?? 1) - 1] as number;
    const symptom = symptomOf(steps[at] as CaseStep, answer.outcomes[at] as Outcome, failure);
    return [{ program, steps: alone.slice(0, failure.step), history: steps.slice(0, at + 1), failure, symptom }];
  };
  const hasCalls = steps.some(({ send }) => send.op === "invoke");
  const found = steps.flatMap(({ send }, index) => {
    if (send.op === "invoke") return judged([start, index]);
    return send.op === "start" && hasCalls ? [] : judged([index]);
  });
  const size = (difference: Difference): number => JSON.stringify(difference.steps).length;
  return found.sort((left, right) => size(left) - size(right));
}

export function questionFor({ files, env = {} }: Program, steps: Step[]): Question {
  return ({ probeUrl }) => ({ files: spellProbes(files, probeUrl), env, cwd: ".", steps });
}

/** A runtime that cannot answer an empty application either has no difference to show: the run is broken. */
async function ask(runtime: Runtime, question: Question): Promise<Answer | Misdeed> {
  const broken = ({ kind, message, stderr }: Misdeed): never => {
    throw new BrokenRuntime(
      `the runtime cannot be fuzzed; \`telo-conform doctor\` may help. The error was ${kind}: ${message}`,
      stderr,
    );
  };
  try {
    return await runtime.ask(question, broken);
  } catch (error) {
    if (!(error instanceof Misdeed)) throw error;
    await runtime
      .ask(emptyApplication, broken)
      .catch((again) => (again instanceof Misdeed ? broken(again) : Promise.reject(again)));
    return error;
  }
}
