import type { Failure } from "../../reporters/index.ts";
import type { Answer, ErrorTree, Outcome } from "../protocol/index.ts";
import { type Case, type CaseStep, stepsUsing } from "../suite/index.ts";
import { judgeConcealment } from "./concealment.ts";
import { judgeDiagnostics } from "./diagnostics.ts";
import { errorObjection, errorsIn, judgeError, withCode } from "./errors.ts";
import { showExpectations, showExpectedFailure, showExpectedJson } from "./expectations.ts";
import { readExactJson } from "./json-text.ts";
import { mismatches } from "./match.ts";
import { type Objection, valueObjections } from "./objection.ts";
import { judgeLogs, judgeRecords, judgeSpans } from "./observations.ts";
import { showFrame, showPattern, showStep } from "./show.ts";
import { judgeCodes } from "./stray-codes.ts";

/** A case as one runtime was asked it. The answer has an outcome for each step that is not omitted. */
export type Asked = Pick<Case, "files" | "env" | "steps">;

/** Every way in which the outcomes are not what the case expects, but for those that follow from a refused start. */
export function judge({ files, env, steps }: Asked, { outcomes, folder }: Answer, strict: boolean): Failure[] {
  const secrets = steps.flatMap(({ expect }) => expect.conceals ?? []);
  let text: string | undefined;
  const written = (): string => (text ??= [...Object.values(files), JSON.stringify([env, steps])].join("\n"));
  const portable = (said: string): string => (folder.length > 1 ? said.replaceAll(folder, "<folder>") : said);

  const excused = new Set<CaseStep>();
  function judgeStep(step: CaseStep, index: number, outcome: Outcome): Objection[] {
    if (excused.has(step)) return [];
    const { send, expect } = step;
    if (send.op !== "start" || !outcome.error) return judgeExpectations(step, outcome, folder, strict);
    const users = stepsUsing(steps, index);
    // The reference accepts every form that a case uses, or nothing would show that the later steps are right.
    const isAllowed = hasStaticCode(outcome.error, expect.orStatic) || (expect.mayRefuse && !strict);
    const ends = !isAllowed && !expect.fails && mayRefuseInstead(users, outcome.error);
    for (const later of ends ? steps.slice(index) : users) excused.add(later);
    return isAllowed || ends ? [] : judgeExpectations(step, outcome, folder, strict);
  }

  let answered = 0;
  return steps.flatMap((step, index) => {
    if (step.omitted) return [];
    const outcome = outcomes[answered++] as Outcome;
    const objections = [
      ...judgeStep(step, index, outcome),
      ...judgeConcealment(secrets, step, outcome),
      ...judgeCodes(outcome, written),
    ];
    return objections
      .filter(({ mark }, at) => objections.findIndex((other) => other.mark === mark) === at)
      .map(
        ({ mark, symptom = mark, expected, actual }): Failure => ({
          kind: "fail",
          signature: `step ${index + 1} ${portable(mark)}`,
          symptom: `${step.send.op}: ${portable(symptom)}`,
          step: index + 1,
          action: showStep(step.send),
          expected,
          actual: portable(actual),
        }),
      );
  });
}

function hasStaticCode(error: ErrorTree, codes: readonly string[] = []): boolean {
  return withCode(errorsIn(error), codes).some(({ code }) => code && !code.startsWith("ERR_"));
}

/** Whether a step that uses a start lets it refuse in the step's place. */
function mayRefuseInstead(users: readonly CaseStep[], error: ErrorTree): boolean {
  const codes = users.find(({ expect }) => expect.fails?.orAtStart)?.expect.fails?.orAtStart;
  return withCode(errorsIn(error), codes ?? []).length > 0;
}

function judgeExpectations(step: CaseStep, outcome: Outcome, folder: string, strict: boolean): Objection[] {
  const { send, expect } = step;
  const wanted = (): string => showExpectations(step)[0] ?? "success";
  // A step that never did its work recorded nothing of it, which would only repeat the failure.
  if (outcome.skipped)
    return [{ expected: wanted(), actual: "skipped: no application was running", mark: "is skipped" }];
  if (outcome.error && !expect.fails) return [errorObjection(wanted(), send, outcome.error)];
  return [
    ...judgeResult(step, outcome, folder, strict),
    ...judgeRecords(expect, outcome, folder),
    ...judgeLogs(expect, outcome, folder),
    ...judgeSpans(expect, outcome, folder),
  ];
}

function judgeResult({ send, expect }: CaseStep, outcome: Outcome, folder: string, strict: boolean): Objection[] {
  const { error, value, text } = outcome;
  if (expect.fails) {
    if (error) return judgeError(expect.fails, send, error, folder);
    const actual = value === undefined ? "success" : `the result ${showFrame(value)}`;
    return [
      {
        expected: showExpectedFailure(expect.fails),
        actual,
        mark: "succeeds",
        symptom: `succeeds in place of ${showExpectedFailure({ codes: expect.fails.codes })}`,
      },
    ];
  }
  if (send.op === "check") return judgeDiagnostics(expect, outcome.diagnostics ?? [], strict);
  const { json } = expect;
  if (json !== undefined) {
    const written = readExactJson(text ?? "");
    const tried = [json].flat().map((wanted) => mismatches(readExactJson(wanted), written, folder));
    const found = tried.find(({ length }) => length === 0) ?? tried[0] ?? [];
    return valueObjections("json", found, () => [showExpectedJson(json), `the JSON text ${text}`]);
  }
  const found = expect.returns === undefined ? [] : mismatches(expect.returns, value, folder);
  return valueObjections("result", found, () => [showPattern(expect.returns), showFrame(value)]);
}
