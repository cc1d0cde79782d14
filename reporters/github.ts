import { causeFacts, linesOf } from "./explain.ts";
import { findings, unlockText } from "./findings.ts";
import type { Report } from "./report.ts";
import { counted, inert } from "./text.ts";

/** Workflow commands, one annotation a line. GitHub shows only a step's first ten errors, so there is one for each cause. */
export function github(report: Report): string {
  const { conclusion, tally, advice, notes, causes, unlocks } = findings(report);
  const headline = [tally, ...report.problems, ...notes, advice ?? []].flat();
  const next = unlocks.map((unlock) => `${unlock.capability} unlocks ${unlockText(unlock)}`);
  return [
    command(report.ok ? "notice" : "error", conclusion, headline),
    ...causes.map((cause) =>
      command("error", `${counted(cause.cases.length, "case")}: ${cause.summary}`, linesOf(causeFacts(cause, false))),
    ),
    ...(next.length > 0 ? [command("notice", "What to build next", next)] : []),
  ].join("");
}

/** It names no file: a case's is not in the repository that is being tested. */
function command(name: string, title: string, lines: readonly string[]): string {
  const property = inert(title).replace(/[%\n:,]/g, encodeURIComponent);
  return `::${name} title=${property}::${inert(lines.join("\n")).replace(/[%\n]/g, encodeURIComponent)}\n`;
}
