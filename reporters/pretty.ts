import picocolors from "picocolors";
import { checklist } from "./checklist.ts";
import { explainer, findings, label, place } from "./findings.ts";
import type { CaseResult, Report, ReporterOptions } from "./report.ts";
import { counted, inertLine } from "./text.ts";

const TOP_CLAUSES = 10;
/** In a run this small, the reader has asked for these very cases. */
const FEW_CASES = 10;

export function pretty(report: Report, options: ReporterOptions): string {
  const { bold, dim, green, red, yellow } = picocolors.createColors(options.color ?? false);
  const explain = explainer(report);
  const found = findings(report, TOP_CLAUSES);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`), ""] : [];
  const paragraph = (result: CaseResult): string[] => {
    const paint = result.status === "fail" || result.status === "error" ? red : yellow;
    return section(`${paint(label(result))} ${bold(inertLine(result.id))}`, [
      `title    ${inertLine(result.title)}`,
      ...explain(result),
    ]);
  };

  const clauses = found.clauses.map(({ clause, failed, total }) => {
    return `${`${failed}/${total}`.padStart(7)}  ${inertLine(clause.id)} ${dim(`(${inertLine(place(clause))})`)}`;
  });
  const few = report.cases.length <= FEW_CASES;
  const quiet = report.cases.filter(({ status, change }) => !change && (status === "advisory" || status === "known"));
  const advisories = quiet.filter(
    ({ status, failure }) => status === "advisory" && failure?.kind === "fail" && !report.baseline && !few,
  );
  const unsupported = found.unsupported.map(([lack, cases]) => {
    return `${counted(cases.length, "case").padStart(9)}  ${lack} ${dim(`(${cases.length > 1 ? "such as " : ""}${inertLine(cases[0]?.id ?? "")})`)}`;
  });
  const items = (options.checklist ? checklist(report) : []).map(({ item, title, state, passed, total }) => {
    const paint = { met: green, broken: red, "not run": yellow }[state];
    return `${String(item).padStart(2)}  ${paint(state.padEnd(7))}  ${title} ${dim(`(${passed}/${total})`)}`;
  });
  return [
    ...section(bold("Clauses that fail most"), clauses),
    ...[...found.cases, ...(few ? quiet.filter(({ status }) => status === "advisory") : [])].flatMap(paragraph),
    ...section(bold(report.baseline ? "Unsupported, and not so in the baseline" : "Unsupported"), unsupported),
    ...section(
      bold("Advisory (these do not gate)"),
      advisories.map(({ id, level }) => `${level.padEnd(7)}  ${inertLine(id)}`),
    ),
    ...section(bold("The contract's §6"), items),
    ...section(
      bold("Problems"),
      report.problems.map((problem) => `- ${inertLine(problem)}`),
    ),
    ...found.updated.flatMap(([heading, lines]) => section(bold(heading), lines)),
    ...found.notes,
    found.tally,
    (report.ok ? green : red)(`${report.ok ? "OK" : "FAILED"}: ${found.conclusion}`),
    ...(found.advice ? [found.advice] : []),
    "",
  ].join("\n");
}
