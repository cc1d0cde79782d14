import { mergeReports } from "../verdict/index.ts";
import { readReport } from "../verdict/read-report.ts";
import type { OutputOptions } from "./options.ts";
import { asksFor, prepareOutput } from "./output.ts";

export async function merge(files: string[], options: OutputOptions & { cases?: string }): Promise<number> {
  const output = prepareOutput(options, [...files, options.cases ?? []].flat());
  const parts = files.map((file) => ({ file, report: readReport(file) }));
  const report = mergeReports(parts);
  const texts = asksFor("html", options) ? await (await import("./texts.ts")).textsFor(parts, options) : undefined;
  return output(report, texts);
}
