// What the reporters for people say, apart from how they lay it out.
import {
  type CaseResult,
  type Failure,
  failuresOf,
  gates,
  type Report,
  type ReportClause,
  STATUSES,
} from "./report.ts";
import { counted, inert, inertLine } from "./text.ts";

const CHANGES = { "new-failure": "new failure", "changed-failure": "changed failure", "new-pass": "no longer fails" };

const SUITE_CHANGES = {
  new: "new case",
  renamed: "renamed case",
  relevelled: "relevelled case",
  rewritten: "rewritten case",
};
const LEAK =
  "passes alone, and fails after other cases: the runtime keeps state from one request to the next, or its answer varies";

export interface Findings {
  /** What is worth knowing beside the verdicts, a sentence each. */
  notes: string[];
  /** What an update did to the baseline, by heading. */
  updated: [heading: string, lines: string[]][];
  conclusion: string;
  tally: string;
  advice: string | undefined;
  clauses: ReturnType<typeof failingClauses>;
  cases: CaseResult[];
  unsupported: ReturnType<typeof unsupportedGroups>;
}

export function findings(report: Report, topClauses: number): Findings {
  return {
    notes: notes(report),
    updated: Object.entries(report.baseline?.updated ?? {}).flatMap(([verb, lines]): Findings["updated"] =>
      lines.length > 0 ? [[`The update ${verb}`, lines.map(inertLine)]] : [],
    ),
    conclusion: conclusion(report),
    tally: tally(report),
    advice: updateAdvice(report),
    clauses: failingClauses(report).slice(0, topClauses),
    cases: detailed(report),
    unsupported: unsupportedGroups(report),
  };
}

export function runtimeName({ runtime }: Report): string {
  return inertLine(`${runtime.name} ${runtime.version}`.trim());
}

export function tally({ summary }: Report): string {
  const counts = STATUSES.filter((status) => summary[status] > 0).map((status) => `${summary[status]} ${status}`);
  return `${counted(summary.total, "case")}: ${counts.join(", ")}`;
}

export function conclusion(report: Report): string {
  const part =
    report.summary.total < report.suite.size
      ? ` (${report.summary.total} of the suite's ${report.suite.size} cases)`
      : "";
  if (report.baseline)
    return `${runtimeName(report)} ${report.ok ? "is as its baseline says" : "departs from its baseline"}${part}`;
  if (!report.ok && !report.cases.some(gates)) return `nothing shows that ${runtimeName(report)} conforms${part}`;
  return `${runtimeName(report)} ${report.ok ? "conforms" : "does not conform"}${part}`;
}

export function label({ status, change }: CaseResult): string {
  if (!change) return status;
  if (!change.suite) return `${status} (${CHANGES[change.kind]})`;
  return `${status} (${SUITE_CHANGES[change.suite]}${change.kind === "new-pass" ? `, ${CHANGES[change.kind]}` : ""})`;
}

export function notes({ baseline, cases }: Report): string[] {
  const leaks = cases.filter(({ passesAlone }) => passesAlone);
  const changed = cases.filter(({ change }) => change);
  const bySuite = changed.filter(({ change }) => change?.suite).length;
  const others = leaks.length > 1 ? `, as do ${counted(leaks.length - 1, "other")} that were tried alone` : "";
  return [
    ...(baseline?.notes ?? []),
    bySuite > 0 &&
      `The baseline does not match ${counted(changed.length, "case")}: ${bySuite} that changed in the suite, and ${changed.length - bySuite} in which only the runtime did.`,
    leaks[0] && `${leaks[0].id} ${LEAK.replace(":", `${others}:`)}.`,
  ].flatMap((note) => (note ? inertLine(note) : []));
}

/** The clauses that ran and did not hold, those with the most such cases first. */
function failingClauses({ clauses, cases }: Report): { clause: ReportClause; failed: number; total: number }[] {
  const rows = new Map(clauses.map((clause) => [clause.id, { clause, failed: 0, total: 0 }]));
  for (const result of cases) {
    for (const row of result.clauses.flatMap((id) => rows.get(id) ?? [])) {
      row.total++;
      if (result.status === "fail" || result.status === "error") row.failed++;
    }
  }
  return [...rows.values()].filter(({ failed }) => failed > 0).sort((left, right) => right.failed - left.failed);
}

/** The cases that gate and are worth a paragraph each; the unsupported ones are only counted. */
function detailed({ cases }: Report): CaseResult[] {
  return cases.filter((result) => gates(result) && !isOnlyUnsupported(result));
}

function isOnlyUnsupported({ failure, change }: CaseResult): boolean {
  return failure?.kind === "unsupported" && !change?.suite;
}

/** The unsupported cases, by what they lack, the largest group first. */
function unsupportedGroups({ cases }: Report): [lack: string, cases: CaseResult[]][] {
  const groups = new Map<string, CaseResult[]>();
  for (const result of cases.filter((each) => gates(each) && isOnlyUnsupported(each))) {
    const lack = inertLine(result.failure?.actual ?? "");
    groups.set(lack, groups.get(lack) ?? []);
    groups.get(lack)?.push(result);
  }
  return [...groups].sort(([, left], [, right]) => right.length - left.length);
}

/** What is to be said of a case that did not pass, as labelled texts. A label may repeat, once for each failure. */
export function factsOf(result: CaseResult): [label: string, text: string][] {
  const { change, missing, failure, passesAlone, reason } = result;
  const ofFailure = ({ step, action, expected, actual, stderr }: Failure): [string, string | undefined][] => [
    ["step", step === undefined ? undefined : `${step}, ${action}`],
    ["expected", expected],
    ["actual", actual],
    ["stderr", stderr],
  ];
  const facts: [string, string | undefined][] = [
    ...failuresOf(result).flatMap(ofFailure),
    ["not run", failure?.kind === "unsupported" ? undefined : missing && `the steps that need ${missing.join(", ")}`],
    ["alone", passesAlone && `this case ${LEAK}`],
    ["baseline", change?.formerId ? `${change.formerId}: ${change.was}` : change?.was],
    ["reason", reason],
  ];
  return facts.filter((fact): fact is [string, string] => Boolean(fact[1]));
}

/** A function from a case to the lines that explain it. Each line starts with words of ours, never a runtime's. */
export function explainer({ clauses }: Report): (result: CaseResult) => string[] {
  const byId = new Map(clauses.map((clause) => [clause.id, clause]));
  return (result) => {
    const cited = result.clauses.flatMap((id) => byId.get(id) ?? []);
    const rows: [string, string | undefined][] = [
      ...cited.map((clause): [string, string] => ["clause", `${clause.id} (${place(clause)}): ${clause.summary}`]),
      ...factsOf(result),
      ["case", `${result.file}:${result.line}`],
      ["rerun", result.rerun],
    ];
    return rows.flatMap(([name, text]) =>
      text
        ? inert(text)
            .split("\n")
            .map((part, index) => `${(index === 0 ? name : "|").padEnd(9)}${part}`)
        : [],
    );
  };
}

export function place({ document, section }: Pick<ReportClause, "document" | "section">): string {
  return /^\d/.test(section) ? `${document} §${section}` : `${document}, ${section}`;
}

/** How to accept what changed, when something did. */
export function updateAdvice({ ok, baseline }: Report): string | undefined {
  return ok || !baseline ? undefined : `To accept these changes, update the baseline: ${inertLine(baseline.update)}`;
}
