import { explainer, findings, label } from "./findings.ts";
import type { Report } from "./report.ts";
import { counted, inert } from "./text.ts";

/** Workflow commands, one annotation a line. GitHub shows only a step's first ten errors, so the conclusion leads. */
export function github(report: Report): string {
  const explain = explainer(report);
  const { conclusion, tally, advice, notes, cases, unsupported } = findings(report, 0);
  const headline = [tally, ...report.problems, ...notes, advice ?? []].flat();
  return [
    command(report.ok ? "notice" : "error", { title: conclusion }, headline),
    ...cases.map((result) => {
      const properties = { file: result.file, line: String(result.line), title: `${label(result)} ${result.id}` };
      return command("error", properties, [result.title, ...explain(result)]);
    }),
    ...unsupported.map(([lack, group]) =>
      command("error", { title: counted(group.length, "unsupported case") }, [lack]),
    ),
  ].join("");
}

function command(name: string, properties: Record<string, string>, lines: readonly string[]): string {
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${inert(value).replace(/[%\n:,]/g, encodeURIComponent)}`,
  );
  return `::${name} ${pairs.join(",")}::${inert(lines.join("\n")).replace(/[%\n]/g, encodeURIComponent)}\n`;
}
