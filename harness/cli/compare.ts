import { COMPARISON_FORMATS, compareReports, hasRegressed } from "../../reporters/compare/index.ts";
import { UsageError } from "../usage-error.ts";
import { readReport } from "../verdict/read-report.ts";
import type { OutputOptions } from "./options.ts";
import { asksFor, prepareWriters } from "./output.ts";

export async function compare(
  files: string[],
  options: OutputOptions & { all?: boolean; cases?: string },
): Promise<number> {
  const write = prepareWriters(COMPARISON_FORMATS, options, files);
  const sources = files.map((file) => ({ file, report: readReport(file) }));
  if (sources.length < 2) throw new UsageError("compare needs two or more reports, the older first");
  const comparison = compareReports(sources, options.all === true);
  const texts = asksFor("html", options) ? await (await import("./texts.ts")).textsFor(sources, options) : undefined;
  await write(comparison, texts);
  return hasRegressed(comparison) ? 1 : 0;
}
