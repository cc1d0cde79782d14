import type { CaseResult, Failure, Status } from "../../reporters/index.ts";
import { capabilitiesOf } from "../protocol/index.ts";
import type { Case, Suite } from "../suite/index.ts";
import type { Plan } from "./plan.ts";
import type { Redactor } from "./redactor.ts";

/** What came of one case by itself. */
export interface Attempt extends Plan {
  /** Of the steps that ran. */
  failures: Failure[];
}

export interface Grading {
  suite: Suite;
  capabilities: readonly string[];
  /** Whether a `should` or a `reading` gates too, as for the reference. */
  strict: boolean;
  redactor: Redactor;
  rerun(id: string): string;
}

export const BEHIND_CONTROL = "its control does not pass";

/** The verdicts, before any baseline. Each attempted case's control is attempted too. */
export function grade(
  attempts: ReadonlyMap<Case, Attempt>,
  { suite, capabilities, strict, redactor, rerun }: Grading,
): CaseResult[] {
  const byId = new Map([...attempts.keys()].map((subject) => [subject.id, subject]));
  const failuresOf = (subject: Case): Failure[] => {
    const { steps, missing, failures } = attempts.get(subject) as Attempt;
    const control = byId.get(subject.control ?? "");
    if (!control || steps.length === 0 || failures.length > 0) return failures;
    const lacking = subject.without?.capability;
    if (lacking && !capabilitiesOf(capabilities).has(lacking) && control.needs.includes(lacking)) return [];
    const [failure] = failuresOf(control);
    if (!failure && (missing.length > 0 || !attempts.get(control)?.exempt)) return [];
    // A control that got no answer says nothing against the kernel, so neither does this case.
    const kind = failure?.kind ?? "fail";
    const actual = `the control ${control.id} did not pass, so this case proves nothing`;
    return [{ kind, signature: BEHIND_CONTROL, expected: "a control that passes", actual }];
  };
  const statusOf = ({ level }: Case, { kind }: Failure): Status =>
    kind === "error" || level === "must" || strict ? kind : "advisory";

  return suite.cases.flatMap((subject, index) => {
    const attempt = attempts.get(subject);
    if (!attempt) return [];
    const { id, title, clauses, level, file, line, control } = subject;
    const { exempt, missing } = attempt;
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
      ...(missing.length > 0 && { missing, size: sizeOf(subject) }),
    };
    const [failure, ...others] = failuresOf(subject).map((each) => redactor.failure(each, JSON.stringify(subject)));
    if (failure) {
      const failures = { failure, ...(others.length > 0 && { otherFailures: others }) };
      return {
        ...result,
        status: statusOf(subject, failure),
        ...failures,
        files: subject.files,
        features: subject.features,
        size: sizeOf(subject),
        rerun: rerun(id),
      };
    }
    if (exempt) return { ...result, status: "exempt", reason: exempt };
    if (missing.length === 0) return result;
    const unsupported: Failure = {
      kind: "unsupported",
      signature: "",
      expected: `the capabilities ${subject.needs.join(", ")}`,
      actual: `not declared: ${missing.join(", ")}`,
    };
    return { ...result, status: statusOf(subject, unsupported), failure: unsupported, rerun: rerun(id) };
  });
}

/** A step takes about as long to read as this many characters. */
const STEP_SIZE = 80;

function sizeOf({ files, steps }: Case): number {
  const lengths = Object.values(files).map((content) => (typeof content === "string" ? content.length : 0));
  return lengths.reduce((sum, length) => sum + length, steps.length * STEP_SIZE);
}
