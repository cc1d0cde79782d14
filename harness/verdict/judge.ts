import type { Failure } from "../../reporters/index.ts";
import type { Answer, ErrorTree, Outcome } from "../protocol/index.ts";
import { type CaseStep, stepsUsing } from "../suite/index.ts";
import { judgeDiagnostics } from "./diagnostics.ts";
import { errorObjection, errorsIn, judgeError, withCode } from "./errors.ts";
import { showExpectations, showExpectedFailure } from "./expectations.ts";
import { readExactJson } from "./json-text.ts";
import { mismatch } from "./match.ts";
import { type Objection, valueObjection } from "./objection.ts";
import { judgeConcealment, judgeLogs, judgeRecords, judgeSpans } from "./observations.ts";
import { showFrame, showPattern, showStep } from "./show.ts";

/** The first step whose outcome is not what the case expects. */
export function judge(steps: readonly CaseStep[], { outcomes, folder }: Answer, strict: boolean): Failure | undefined {
  const excused = new Set<CaseStep>();
  for (const [index, step] of steps.entries()) {
    if (excused.has(step)) continue;
    const outcome = outcomes[index] as Outcome;
    const { send, expect } = step;
    const refusal = send.op === "start" ? outcome.error : undefined;
    const byAnalysis = refusal && hasStaticCode(refusal, expect.orStatic);
    const ends = refusal && !byAnalysis && !expect.fails && mayRefuseInstead(steps.slice(index + 1), refusal);
    if (byAnalysis) for (const user of stepsUsing(steps, index)) excused.add(user);
    const objection =
      ends || byAnalysis
        ? judgeConcealment({ conceals: steps.slice(index).flatMap((later) => later.expect.conceals ?? []) }, outcome)
        : (judgeResult(step, outcome, folder, strict) ??
          judgeRecords(expect, outcome, folder) ??
          judgeLogs(expect, outcome, folder) ??
          judgeSpans(expect, outcome, folder) ??
          judgeConcealment(expect, outcome));
    if (objection) {
      const portable = (text: string): string => (folder.length > 1 ? text.replaceAll(folder, "<folder>") : text);
      const signature = `step ${index + 1} ${portable(objection.mark)}`;
      return {
        kind: "fail",
        signature,
        step: index + 1,
        action: showStep(send),
        expected: objection.expected,
        actual: portable(objection.actual),
      };
    }
    if (ends) break;
  }
  return undefined;
}

function hasStaticCode(error: ErrorTree, codes: readonly string[] = []): boolean {
  return withCode(errorsIn(error), codes).some(({ code }) => code && !code.startsWith("ERR_"));
}

/** Whether a step that uses this start lets it refuse in the step's place. */
function mayRefuseInstead(later: readonly CaseStep[], error: ErrorTree): boolean {
  const next = later.find(({ send, expect }) => send.op === "start" || expect.fails?.orAtStart);
  return next?.send.op !== "start" && withCode(errorsIn(error), next?.expect.fails?.orAtStart ?? []).length > 0;
}

function judgeResult(step: CaseStep, outcome: Outcome, folder: string, strict: boolean): Objection | undefined {
  const { send, expect } = step;
  const { error, value, text } = outcome;
  const wanted = (): string => showExpectations(step)[0] ?? "success";
  if (outcome.skipped) return { expected: wanted(), actual: "skipped: no application was running", mark: "is skipped" };
  if (error)
    return expect.fails ? judgeError(expect.fails, send, error, folder) : errorObjection(wanted(), send, error);
  if (expect.fails) {
    const actual = value === undefined ? "success" : `the result ${showFrame(value)}`;
    return { expected: showExpectedFailure(expect.fails), actual, mark: "succeeds" };
  }
  if (send.op === "check") return judgeDiagnostics(expect, outcome.diagnostics ?? [], strict);
  if (expect.json !== undefined) {
    const found = mismatch(readExactJson(expect.json), readExactJson(text ?? ""), folder);
    return found && valueObjection("json", wanted(), `the JSON text ${text}`, found);
  }
  const found = expect.returns === undefined ? undefined : mismatch(expect.returns, value, folder);
  return found && valueObjection("result", showPattern(expect.returns), showFrame(value), found);
}
