import width from "fast-string-width";
import picocolors from "picocolors";
import type { LocatedDiagnostic } from "../../reference/checker/index.ts";
import { counted, inertLine } from "../../reporters/text.ts";

export interface Shown extends LocatedDiagnostic {
  readonly clauses: readonly string[];
  readonly suggestion?: string;
}

/** How much of a long line is shown before the mark, and from it on. */
const BEFORE = 80;
const AFTER = 60;

/** The source line, and the mark to print beneath it. Both are measured as they are printed. */
function excerpt({ lineText, column, length }: Shown): [line: string, mark: string] {
  const start = column - 1;
  const printed = (from: number, to: number): string => inertLine(lineText.slice(from, to)).replaceAll("\t", " ");
  const before = (start > BEFORE ? "…" : "") + printed(Math.max(0, start - BEFORE), start);
  const after = printed(start, start + AFTER) + (lineText.length > start + AFTER ? "…" : "");
  const marked = width(printed(start, start + Math.min(length, AFTER)));
  return [inertLine(before + after), " ".repeat(width(before)) + "^".repeat(Math.max(1, marked))];
}

export function renderDiagnostics(diagnostics: readonly Shown[], manifests: number, color: boolean): string {
  const { bold, dim, green, red, yellow } = picocolors.createColors(color);
  const blocks = diagnostics.map((diagnostic) => {
    const { file, line, column, severity, code, message, suggestion, clauses } = diagnostic;
    const paint = severity === "error" ? red : yellow;
    const [source, mark] = diagnostic.lineText === "" ? [] : excerpt(diagnostic);
    const margin = " ".repeat(String(line).length + 2);
    return [
      `${bold(inertLine(`${file}:${line}:${column}`))}: ${paint(`${severity} ${code}`)}: ${inertLine(message)}`,
      ...(source === undefined ? [] : [`  ${dim(`${line} |`)} ${source}`, `${margin} ${dim("|")} ${paint(mark)}`]),
      ...(suggestion === undefined ? [] : [`${margin} did you mean '${inertLine(suggestion)}'?`]),
      ...(clauses.length === 0 ? [] : [`${margin} ${dim(`clause: ${clauses.join(", ")}`)}`]),
      "\n",
    ].join("\n");
  });
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const counts = `${counted(errors, "error")} and ${counted(diagnostics.length - errors, "warning")}`;
  return `${blocks.join("")}${(errors > 0 ? red : green)(`${counts} in ${counted(manifests, "manifest")}`)}\n`;
}
