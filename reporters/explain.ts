// One case or one cause, in labelled lines.
import { type Finding, LEAK } from "./findings.ts";
import { isNumbered } from "./outline.ts";
import { type CaseResult, type Failure, failuresOf, type Report, type ReportClause } from "./report.ts";
import { inert } from "./text.ts";

export type Fact = [label: string, text: string];

const CHANGES = { "new-failure": "new failure", "changed-failure": "changed failure", "new-pass": "no longer fails" };
const MOST_CLAUSES = 3;

export function label({ status, change }: CaseResult): string {
  if (!change) return status;
  if (!change.suite) return `${status} (${CHANGES[change.kind]})`;
  return `${status} (${change.suite} case${change.kind === "new-pass" ? `, ${CHANGES[change.kind]}` : ""})`;
}

export function place({ document, section }: Pick<ReportClause, "document" | "section">): string {
  return isNumbered(section) ? `${document} §${section}` : `${document}, ${section}`;
}

function given(facts: readonly [string, string | undefined][]): Fact[] {
  return facts.filter((fact): fact is Fact => Boolean(fact[1]));
}

/** A value that differs in several places is several failures to a baseline, but one to a reader. */
function joinedByExpectation(failures: readonly Failure[]): Failure[] {
  const joined: Failure[] = [];
  for (const failure of failures) {
    const last = joined.at(-1);
    const isSame = last?.step !== undefined && last.step === failure.step && last.expected === failure.expected;
    if (isSame) last.actual = `${last.actual}\n${failure.actual}`;
    else joined.push({ ...failure });
  }
  return joined;
}

/** What is to be said of a case that did not pass. A label may repeat, once for each failure. */
export function factsOf(result: CaseResult): Fact[] {
  const { change, missing, failure, passesAlone, reason } = result;
  const ofFailure = ({ step, action, expected, actual, stderr }: Failure): [string, string | undefined][] => [
    ["step", step === undefined ? undefined : `${step}, ${action}`],
    ["expected", expected],
    ["actual", actual],
    ["stderr", stderr],
  ];
  return given([
    ...joinedByExpectation(failuresOf(result)).flatMap(ofFailure),
    ["not run", failure?.kind === "unsupported" ? undefined : missing && `the steps that need ${missing.join(", ")}`],
    ["alone", passesAlone && `this case ${LEAK}`],
    ["baseline", change?.formerId ? `${change.formerId}: ${change.was}` : change?.was],
    ["reason", reason],
  ]);
}

/** Each line starts with words of ours, never a runtime's. A text of more than `most` lines keeps its first and last. */
export function linesOf(facts: readonly Fact[], most = Number.POSITIVE_INFINITY): string[] {
  return facts.flatMap(([name, text]) => {
    const lines = inert(text).split("\n");
    const kept = lines.length > most ? [...lines.slice(0, most - 1), `… ${lines.at(-1)?.trim()}`] : lines;
    return kept.map((line, index) => `${(index === 0 ? name : "|").padEnd(9)}${line}`);
  });
}

/** A function from a case to the lines that explain it. */
export function explainer({ clauses }: Report): (result: CaseResult) => string[] {
  const byId = new Map(clauses.map((clause) => [clause.id, clause]));
  return (result) => {
    const cited = result.clauses.flatMap((id) => byId.get(id) ?? []);
    return linesOf([
      ...cited.map((clause): Fact => ["clause", `${clause.id} (${place(clause)}): ${clause.summary}`]),
      ...factsOf(result),
      ...given([
        ["case", `${result.file}:${result.line}`],
        ["rerun", result.rerun],
      ]),
    ]);
  };
}

/** A cause by its clauses and its smallest case. `isBrief` leaves out that case's later failures. */
export function causeFacts({ clauses, example, rerun }: Finding, isBrief: boolean): Fact[] {
  const more = clauses.length > MOST_CLAUSES ? ` and ${clauses.length - MOST_CLAUSES} more` : "";
  return [
    ["clauses", clauses.slice(0, MOST_CLAUSES).join(", ") + more],
    ["smallest", `${example.id}${example.change ? `, ${label(example)}` : ""}: ${example.title}`],
    ...factsOf(isBrief ? { ...example, otherFailures: [] } : example),
    ...given([["rerun", rerun ?? example.rerun]]),
  ];
}
