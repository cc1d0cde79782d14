import { checklist } from "./checklist.ts";
import { explainer, findings, label, place } from "./findings.ts";
import type { Report, ReporterOptions } from "./report.ts";
import { counted, inertLine } from "./text.ts";

/** GitHub refuses a job summary past 1 MiB. */
const MAX_DETAILED = 50;
const TOP_CLAUSES = 20;

export function markdown(report: Report, options: ReporterOptions): string {
  const explain = explainer(report);
  const { conclusion, tally, advice, notes, updated, clauses, cases, unsupported } = findings(report, TOP_CLAUSES);
  const blocks = [
    `## ${report.ok ? "✅" : "❌"} ${plain(conclusion)}`,
    tally,
    report.problems.map((problem) => `- ${plain(problem)}`).join("\n"),
    ...notes.map(plain),
    advice && code([advice]),
    ...updated.flatMap(([heading, lines]) => [`### ${heading}`, code(lines)]),
    table(
      "Clauses that fail most",
      ["Failing", "Clause", "Where", "Summary"],
      clauses.map(({ clause, failed, total }) => [`${failed} of ${total}`, clause.id, place(clause), clause.summary]),
    ),
    table(
      "Unsupported",
      ["Cases", "Why"],
      unsupported.map(([lack, group]) => [String(group.length), lack]),
    ),
    options.checklist &&
      table(
        "The contract's §6",
        ["Item", "State", "Passed"],
        checklist(report).map(({ item, title, state, passed, total }) => [
          `${item} ${title}`,
          state,
          `${passed} of ${total}`,
        ]),
      ),
    ...cases
      .slice(0, MAX_DETAILED)
      .flatMap((result) => [`### ${label(result)}: ${plain(result.id)}`, code([result.title, ...explain(result)])]),
    cases.length > MAX_DETAILED && `The JSON report has ${counted(cases.length - MAX_DETAILED, "more case")}.`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** Escapes markup, and the colons, at signs and `www.` that make links and mentions. */
export function plain(text: string): string {
  return inertLine(text).replace(/[\\`*_[\]<>&|~#!$@:]|(?<=www)\./gi, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** The fence is longer than any run of backticks within. */
function code(lines: readonly string[]): string {
  const text = lines.map(inertLine).join("\n");
  const fence = "`".repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
  return `${fence}text\n${text}\n${fence}`;
}

export function table(title: string, header: string[], rows: string[][]): string {
  const row = (cells: string[]): string => `| ${cells.map(plain).join(" | ")} |`;
  return rows.length === 0
    ? ""
    : [`### ${title}`, "", row(header), `|${"---|".repeat(header.length)}`, ...rows.map(row)].join("\n");
}
