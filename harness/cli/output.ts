import { appendFileSync } from "node:fs";
import { REPORTERS, type Report, type ReporterOptions } from "../../reporters/index.ts";
import { stage, writing } from "../staged-file.ts";
import { suggestion } from "../suggestion.ts";
import { UsageError } from "../usage-error.ts";
import type { OutputOptions } from "./options.ts";
import { claimFiles } from "./report-files.ts";

/** Writes the reports. `before` runs once each file is ready to be put in place, and nothing has been printed. */
type Writer<Subject, Result> = (
  subject: Subject,
  texts: ReporterOptions["texts"],
  before?: () => void,
) => Promise<Result>;

type Format<Subject> = () => Promise<(subject: Subject, options: ReporterOptions) => string>;

interface Output<Subject> {
  name: string;
  file?: string;
  load: Format<Subject>;
}

/** Lines for a log, which can share stdout. */
const FOR_LOGS = ["pretty", "github"];

/** As `prepareWriters`, for a run's report. The function that it gives returns the exit status. */
export function prepareOutput(
  options: OutputOptions,
  inputs: readonly string[],
  renewed?: string,
): Writer<Report, number> {
  const write = prepareWriters(REPORTERS, options, inputs, renewed);
  return async (report, texts, before) => {
    const summary = process.env.GITHUB_STEP_SUMMARY;
    if (summary && asksFor("github", options)) {
      const text = (await parseOutput("markdown", REPORTERS).load())(report, { checklist: options.checklist });
      await write(report, texts, () => {
        writing(summary, () => appendFileSync(summary, text));
        before?.();
      });
    } else await write(report, texts, before);
    return report.ok ? 0 : 1;
  };
}

/**
 * Checks the `--reporter` options at once, so that a mistake costs no run, and gives the function that writes through
 * them. `inputs` are files that no output may replace, and `renewed` is one that an output may, at the end.
 */
export function prepareWriters<Subject>(
  formats: ReadonlyMap<string, Format<Subject>>,
  { reporter = [], checklist, spec = [] }: OutputOptions,
  inputs: readonly string[],
  renewed?: string,
): Writer<Subject, void> {
  const outputs = reporter.map((option) => parseOutput(option, formats));
  if (outputs.every(({ name, file }) => file !== undefined || name === "github")) {
    outputs.unshift(parseOutput("pretty", formats));
  }
  const printed = outputs.filter(({ file }) => file === undefined).map(({ name }) => name);
  if (printed.length > 1 && !printed.every((name) => FOR_LOGS.includes(name))) {
    throw new UsageError(
      `${printed.join(" and ")} would both write to stdout; give one a file, as --reporter NAME=FILE`,
    );
  }
  if (spec.length > 0 && !asksFor("html", { reporter }))
    throw new UsageError("--spec shows a document in the html report; add --reporter html=FILE");
  claimFiles(
    outputs.flatMap(({ file }) => file ?? []),
    [...inputs, ...spec],
    renewed,
  );

  return async (subject, texts, before) => {
    const staged: (() => void)[] = [];
    let printing = "";
    for (const { load, file } of outputs) {
      const text = (await load())(subject, { checklist, texts, color: file === undefined && wantsColor() });
      if (file === undefined) printing += text;
      else staged.push(stage(file, text));
    }
    before?.();
    for (const putInPlace of staged) putInPlace();
    process.stdout.write(printing);
  };
}

export function asksFor(name: string, { reporter = [] }: OutputOptions): boolean {
  return reporter.some((option) => option.split("=")[0] === name);
}

function parseOutput<Subject>(option: string, formats: ReadonlyMap<string, Format<Subject>>): Output<Subject> {
  const [name = "", file] = option.split(/=(.*)/s);
  const load = formats.get(name);
  const names = [...formats.keys()];
  if (!load) {
    throw new UsageError(`unknown reporter "${name}"${suggestion(name, names)}; there are ${names.join(", ")}`);
  }
  if (file === "") throw new UsageError(`--reporter ${option} names no file`);
  return { name, file, load };
}

function wantsColor(): boolean {
  return process.stdout.isTTY === true && process.stdout.hasColors();
}
