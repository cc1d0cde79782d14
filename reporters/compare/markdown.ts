import { place } from "../explain.ts";
import { tally } from "../findings.ts";
import { plain, table } from "../markdown.ts";
import type { CaseResult } from "../report.ts";
import { type Comparison, capped, causeOf, cellText, omittedText, transitionText } from "./comparison.ts";

const SIGNS = { pass: "✅", fail: "❌", error: "💥", unsupported: "➖", exempt: "➖" };
/** GitHub refuses a job summary past 1 MiB. */
const MAX_LISTED = 100;

export function markdown(comparison: Comparison): string {
  const { columns, rows, transitions } = comparison;
  const blocks = [
    "## Comparison",
    columns.map(({ name, report }) => `- **${plain(name)}**, ${tally(report)}`).join("\n"),
    ...transitions.flatMap((transition) => [
      `## ${plain(transitionText(transition))}`,
      ...transition.notes,
      ...[...transition.changes].flatMap(([change, cases]) =>
        listing(change.charAt(0).toUpperCase() + change.slice(1), cases, comparison),
      ),
    ]),
    "## By clause",
    table(
      "Cases, by what the runtime did",
      ["Clause", "Where", "Level", ...columns.map(({ name }) => name)],
      rows.map((row) => [
        row.id,
        place(row),
        row.level,
        ...row.cells.map((cell) => `${cell[0] ? SIGNS[cell[0].outcome] : ""} ${cellText(cell)}`.trim()),
      ]),
    ),
    omittedText(comparison),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function listing(title: string, cases: readonly CaseResult[], comparison: Comparison): string[] {
  const [listed, rest] = capped(cases, MAX_LISTED, comparison);
  const rows = listed.map((result) => [result.id, result.level, causeOf(result) || "passes"]);
  return [table(title, ["Case", "Level", "Now"], rows), ...rest];
}
