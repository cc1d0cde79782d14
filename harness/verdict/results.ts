import type { CaseResult, Failure, Status } from "../../reporters/index.ts";
import type { Case, Suite } from "../suite/index.ts";
import type { Redactor } from "./redactor.ts";

/** What came of one case by itself. An empty one passed. */
export interface Attempt {
  exempt?: string;
  failure?: Failure;
}

export interface Grading {
  suite: Suite;
  capabilities: readonly string[];
  /** Whether a `should` or a `reading` gates too, as for the reference. */
  strict: boolean;
  redactor: Redactor;
  rerun(id: string): string;
}

/** The verdicts, before any baseline. Each attempted case's control is attempted too. */
export function grade(
  attempts: ReadonlyMap<Case, Attempt>,
  { suite, capabilities, strict, redactor, rerun }: Grading,
): CaseResult[] {
  const byId = new Map([...attempts.keys()].map((subject) => [subject.id, subject]));
  const withControl = (subject: Case): Attempt => {
    const attempt = attempts.get(subject) as Attempt;
    const control = byId.get(subject.control ?? "");
    if (!control || attempt.exempt || attempt.failure) return attempt;
    const lacking = subject.without?.capability;
    if (lacking && !capabilities.includes(lacking) && control.needs.includes(lacking)) return attempt;
    const { exempt, failure } = withControl(control);
    if (!exempt && !failure) return attempt;
    const actual = `the control ${control.id} did not pass, so this case proves nothing`;
    // A control that got no answer says nothing against the kernel, so neither does this case.
    const kind = failure?.kind === "error" ? "error" : "fail";
    return { failure: { kind, signature: "its control does not pass", expected: "a control that passes", actual } };
  };
  return suite.cases.flatMap((subject, index) => {
    if (!attempts.has(subject)) return [];
    const { id, title, clauses, level, file, line, control } = subject;
    const { exempt, failure } = withControl(subject);
    const result: CaseResult = {
      id,
      index,
      title,
      clauses,
      level,
      file,
      line,
      ...(control && { control }),
      status: "pass",
    };
    if (exempt) return { ...result, status: "exempt", reason: exempt };
    if (!failure) return result;
    const status: Status = failure.kind === "error" || level === "must" || strict ? failure.kind : "advisory";
    if (failure.kind === "unsupported") return { ...result, status, failure, rerun: rerun(id) };
    return {
      ...result,
      status,
      failure: redactor.failure(failure, JSON.stringify(subject)),
      files: subject.files,
      rerun: rerun(id),
    };
  });
}
