// What the reporters for people say, apart from how they lay it out.
import { causesOf, didRun } from "./causes.ts";
import { type CaseResult, type Cause, gates, type Report, STATUSES, type Unlock } from "./report.ts";
import { counted, inertLine } from "./text.ts";

export const LEAK =
  "passes alone, and fails after other cases: the runtime keeps state from one request to the next, or its answer varies";

/** A cause, with the case that stands for it. */
export interface Finding extends Cause {
  example: CaseResult;
}

export interface Findings {
  conclusion: string;
  tally: string;
  advice: string | undefined;
  /** What is worth knowing beside the verdicts, a sentence each. */
  notes: string[];
  /** What an update did to the baseline, by heading. */
  updated: [heading: string, lines: string[]][];
  causes: Finding[];
  /** Empty when a baseline has accepted all that is unsupported. */
  unlocks: Unlock[];
}

export function findings(report: Report): Findings {
  const { baseline, cases, unlocks = [] } = report;
  return {
    conclusion: conclusion(report),
    tally: tally(report),
    advice: updateAdvice(report),
    notes: notes(report),
    updated: Object.entries(baseline?.updated ?? {}).flatMap(([verb, lines]): Findings["updated"] =>
      lines.length > 0 ? [[`The update ${verb}`, lines.map(inertLine)]] : [],
    ),
    causes: withExamples(report.causes ?? causesOf(failedCases(cases), report), cases),
    unlocks: !baseline || cases.some((result) => gates(result) && !didRun(result)) ? unlocks : [],
  };
}

/** The cases that gate and have something to show. Those that only could not run are told by their capabilities. */
export function failedCases(cases: readonly CaseResult[]): CaseResult[] {
  const hasChanged = ({ change }: CaseResult): boolean => Boolean(change?.suite) || change?.kind === "changed-failure";
  return cases.filter((result) => gates(result) && (didRun(result) || hasChanged(result)));
}

export function advisories({ cases }: Report): CaseResult[] {
  return cases.filter((result) => result.status === "advisory" && didRun(result) && !gates(result));
}

export function withExamples(causes: readonly Cause[], cases: readonly CaseResult[]): Finding[] {
  const byId = new Map(cases.map((result) => [result.id, result]));
  return causes.flatMap((cause) => {
    const example = byId.get(cause.smallest);
    return example ? { ...cause, summary: inertLine(cause.summary), example } : [];
  });
}

export function runtimeName({ runtime }: Report): string {
  return inertLine(`${runtime.name} ${runtime.version}`.trim());
}

export function tally({ summary, cases }: Report): string {
  const counts = STATUSES.filter((status) => summary[status] > 0).map((status) => {
    if (status !== "advisory" && status !== "known") return `${summary[status]} ${status}`;
    const ran = cases.filter((result) => result.status === status && didRun(result)).length;
    const parts = [
      `${ran} ${status === "known" ? "failing" : "answered otherwise"}`,
      `${summary[status] - ran} not run`,
    ];
    return `${summary[status]} ${status} (${parts.filter((part) => !part.startsWith("0 ")).join(", ")})`;
  });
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

/** How to accept what changed, when something did. */
export function updateAdvice({ ok, baseline }: Report): string | undefined {
  return ok || !baseline ? undefined : `To accept these changes, update the baseline: ${inertLine(baseline.update)}`;
}

export function unlockText({ cases, waiting }: Unlock): string {
  return `${counted(cases, "must case")}${waiting > cases ? `, and ${waiting - cases} more with others` : ""}`;
}
