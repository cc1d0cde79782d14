import type { Failure } from "../../reporters/index.ts";
import type { Answer, Outcome } from "../protocol/index.ts";
import { Misdeed, questionOf, type Runtime } from "../runtime/index.ts";
import { type Case, isObject } from "../suite/index.ts";
import { judge, showFrame } from "../verdict/index.ts";
import type { Script } from "./checks.ts";
import type { Leniency } from "./written.ts";

const MOST_LINES = 6;

export interface Attempt {
  /** What went wrong, if anything. It may grow after the answer, as when the runtime then crashes. */
  details: string[];
  /** Whether the result lacks the member that it may. */
  lacks?: boolean;
}

/** Puts one script to the runtime, and judges the answer as the suite would. */
export async function attempt(runtime: Runtime, script: Script, leniency: Leniency): Promise<Attempt> {
  const details: string[] = [];
  const blame = (misdeed: Misdeed): void => void details.push(...misdeedLines(misdeed));
  try {
    const answer = await runtime.ask(questionOf(script as Case, script.steps), blame);
    const result = answer.outcomes.at(-1)?.value;
    if (leniency.mayLack && result && isObject(result) && !(leniency.mayLack in result))
      return { details, lacks: true };
    const [failure] = judge(script, leniency.recordsOnly ? withoutCallErrors(script, answer) : answer, false);
    details.push(...(failure ? failureLines(failure) : disorderLines(answer, leniency.sorted)));
  } catch (error) {
    if (!(error instanceof Misdeed)) throw error;
    blame(error);
  }
  return { details };
}

export function misdeedLines({ kind, message, stderr }: Misdeed): string[] {
  const tail = stderr.split("\n").filter(Boolean).slice(-MOST_LINES);
  return [`${kind}: ${message}`, ...tail.map((line) => `stderr: ${line}`)];
}

function failureLines({ action, expected, actual }: Failure): string[] {
  return Object.entries({ step: action, expected, actual }).flatMap(([name, text = ""]) =>
    text.split("\n", MOST_LINES).map((line) => `${name}: ${line}`),
  );
}

function withoutCallErrors({ steps }: Script, answer: Answer): Answer {
  const outcomes = answer.outcomes.map(
    (outcome, index): Outcome => (steps[index]?.send.op === "start" ? outcome : { ...outcome, error: undefined }),
  );
  return { ...answer, outcomes };
}

function disorderLines({ outcomes }: Answer, event: string | undefined): string[] {
  if (event === undefined) return [];
  return outcomes
    .flatMap(({ records = [] }) => records.filter((record) => record.event === event))
    .filter(({ value }) => Array.isArray(value) && String(value) !== String(value.toSorted()))
    .flatMap(({ value }) => [`expected: a sorted list in the record ${event}`, `actual: ${showFrame(value)}`]);
}
