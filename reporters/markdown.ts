import { checklist } from "./checklist.ts";
import { causeFacts, linesOf } from "./explain.ts";
import { findings, unlockText } from "./findings.ts";
import type { Report, ReporterOptions } from "./report.ts";
import { counted, inertLine } from "./text.ts";

/** GitHub refuses a job summary past 1 MiB. */
const MAX_DETAILED = 50;

export function markdown(report: Report, options: ReporterOptions): string {
  const { conclusion, tally, advice, notes, updated, causes, unlocks } = findings(report);
  const blocks = [
    `## ${report.ok ? "✅" : "❌"} ${plain(conclusion)}`,
    tally,
    report.problems.map((problem) => `- ${plain(problem)}`).join("\n"),
    ...notes.map(plain),
    advice && code([advice]),
    ...updated.flatMap(([heading, lines]) => [`### ${heading}`, code(lines)]),
    ...causes
      .slice(0, MAX_DETAILED)
      .flatMap((cause) => [
        `### ${counted(cause.cases.length, "case")}: ${plain(cause.summary)}`,
        code(linesOf(causeFacts(cause, false))),
      ]),
    causes.length > MAX_DETAILED && `The JSON report has ${counted(causes.length - MAX_DETAILED, "more cause")}.`,
    table(
      "What to build next",
      ["Capability", "Unlocks", "Smallest case", "Docs"],
      unlocks.map((unlock) => [unlock.capability, unlockText(unlock), unlock.smallest, unlock.docs]),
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
