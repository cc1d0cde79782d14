import type { ErrorTree, Step } from "../protocol/index.ts";
import type { ExpectedFailure } from "../suite/index.ts";
import { showExpectedFailure } from "./expectations.ts";
import { mismatches } from "./match.ts";
import { codeList, type Objection, valueObjections } from "./objection.ts";
import { showError } from "./show.ts";
import { innermost } from "./symptoms.ts";

export function errorsIn(tree: ErrorTree): ErrorTree[] {
  return [tree, ...(tree.causes ?? []).flatMap(errorsIn)];
}

export function withCode(errors: readonly ErrorTree[], codes: readonly string[]): ErrorTree[] {
  return errors.filter(({ code }) => codes.includes("any") || (code != null && codes.includes(code)));
}

/** A call is judged by its outermost error, and any other step by its whole tree. */
function judgedErrors({ op }: Step, error: ErrorTree): ErrorTree[] {
  return op === "invoke" || op === "provide" ? [error] : errorsIn(error);
}

export function errorObjection(expected: string, step: Step, error: ErrorTree, detail = ""): Objection {
  const codes = codeList(judgedErrors(step, error).map(({ code }) => code));
  return {
    expected,
    actual: showError(error),
    mark: `fails with ${codes}${detail}`,
    symptom: `fails with ${innermost(error)}${detail}`,
  };
}

export function judgeError(fails: ExpectedFailure, step: Step, error: ErrorTree, folder: string): Objection[] {
  const object = (detail: string): Objection[] => [errorObjection(showExpectedFailure(fails), step, error, detail)];
  const candidates = withCode(judgedErrors(step, error), fails.codes);
  if (candidates.length === 0) return object("");
  const found =
    fails.data === undefined ? [] : candidates.map(({ data }) => mismatches(fails.data, data ?? null, folder));
  const misfit = found.every(({ length }) => length > 0) ? (found[0] ?? []) : [];
  const tree = errorsIn(error);
  const unmentioned = fails.mentions?.some((text) => !tree.some(({ message }) => message?.includes(text)));
  return [
    ...valueObjections("data", misfit, () => [showExpectedFailure(fails), showError(error)]),
    ...(fails.cause && withCode(tree, [fails.cause]).length === 0 ? object(`, not caused by ${fails.cause}`) : []),
    ...(unmentioned ? object(", lacking a mention") : []),
  ];
}
