import picocolors from "picocolors";
import { place } from "../explain.ts";
import { tally } from "../findings.ts";
import type { CaseResult, ReporterOptions } from "../report.ts";
import { inertLine } from "../text.ts";
import { CHANGES, type Change } from "./changes.ts";
import { type Cell, type Comparison, capped, causeOf, cellText, omittedText, transitionText } from "./comparison.ts";

const MAX_LISTED = 50;

export function pretty(comparison: Comparison, options: ReporterOptions): string {
  const { columns, rows, transitions } = comparison;
  const { bold, dim, green, red, yellow } = picocolors.createColors(options.color ?? false);
  const paints = { pass: green, fail: red, error: red, known: yellow, unsupported: yellow, exempt: dim };
  const width = Math.max(0, ...rows.flatMap(({ cells }) => cells.map((cell) => cellText(cell).length))) + 2;
  const paint = (cell: Cell): string => paints[cell[0]?.outcome ?? "exempt"](cellText(cell).padEnd(width));
  const table = rows.flatMap((row, index) => [
    ...(index > 0 && place(row) === place(rows[index - 1] ?? row) ? [] : [bold(inertLine(place(row)))]),
    `  ${row.cells.map(paint).join("")}${inertLine(row.id)}${row.level === "must" ? "" : dim(` (${row.level})`)}`,
  ]);
  const listing = (change: Change, cases: readonly CaseResult[]): string[] => {
    const [listed, rest] = capped(cases, MAX_LISTED, comparison);
    const note = (result: CaseResult): string => dim(`(${result.level}) ${causeOf(result)}`.trim());
    return [
      ...listed.map((result) => `${paints[CHANGES[change].tone](change)}  ${inertLine(result.id)} ${note(result)}`),
      ...rest,
    ];
  };
  const blocks = [
    columns.map(({ name, report }, index) => `[${index + 1}] ${bold(name)}: ${tally(report)}`),
    rows.length === 0
      ? []
      : [`  ${columns.map((_, index) => `[${index + 1}]`.padEnd(width)).join("")}clause`, ...table],
    [omittedText(comparison)].filter(Boolean),
    ...transitions.map((transition) => [
      ...[...transition.changes].reverse().flatMap(([change, cases]) => listing(change, cases)),
      ...transition.notes,
      bold(transitionText(transition)),
    ]),
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}
