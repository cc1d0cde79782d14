import { isAbsolute, relative } from "node:path";
import { failedCases } from "../../reporters/findings.ts";
import type { Report } from "../../reporters/index.ts";
import {
  checkRuntime,
  openBaseline,
  Ratchet,
  type Runner,
  updateBaseline,
  whileLocked,
  writeBaseline,
} from "../baseline/index.ts";
import { CASES_PER_JOB, markLeaks, type Run, runSuite } from "../runtime/index.ts";
import { loadSuite, type Selection, selectCases, selectionWords } from "../suite/index.ts";
import { UsageError } from "../usage-error.ts";
import { Redactor } from "../verdict/index.ts";
import { builtInRuntime, redacting, spawnRuntime } from "./connect.ts";
import { type ConnectionOptions, DEFAULT_TIMEOUT, type OutputOptions, type SuiteOptions } from "./options.ts";
import { asksFor, prepareOutput } from "./output.ts";
import { showProgress } from "./progress.ts";

interface RunOptions extends SuiteOptions, ConnectionOptions, OutputOptions {
  failed?: string;
  baseline?: string;
  updateBaseline?: boolean;
  jobs?: number;
}

export async function run(options: RunOptions): Promise<number> {
  const { baseline: file, cases, runtime } = options;
  if (options.updateBaseline && !file) throw new UsageError("--update-baseline needs --baseline FILE");
  const selection: Selection = {
    ...options,
    failed: options.failed === undefined ? undefined : await failedIn(options.failed),
  };
  const output = prepareOutput(options, [file ?? [], cases ?? []].flat(), options.failed);
  const suite = await loadSuite(cases);
  // Read now, so that a mistake in them costs no run.
  const ratchet = file === undefined ? undefined : openBaseline(file, suite, options.updateBaseline === true);
  const texts = asksFor("html", options) ? (await import("./texts.ts")).textsOf(suite, options.spec) : undefined;
  const redactor = new Redactor(process.env, runtime);
  const command = commandWriter(options, redactor);
  const names = {
    file: file && isAbsolute(file) ? relative(".", file) : (file ?? ""),
    update: command(...selectionWords(selection), "--baseline", file ?? "", "--update-baseline"),
  };
  const runnerOf = ({ name }: { name: string }): Runner => ({
    name: redactor.text(name),
    isBuiltIn: runtime === undefined,
  });
  // The lines of several processes would be mixed in a trace.
  const jobs = options.jobs ?? (options.trace ? 1 : undefined);
  // Other people's cases may loop or exit, which only a process of its own can survive. A long run is leaner in one.
  const ownProcess =
    runtime !== undefined || !suite.shipped || (jobs ?? 1) > 1 || selectCases(suite, selection).length > CASES_PER_JOB;
  const { progress, stop } = showProgress(process.stderr.isTTY && !options.trace);
  let processes = 0;
  const trial: Run = {
    suite,
    selection,
    jobs,
    strict: runtime === undefined && suite.shipped,
    open() {
      processes++;
      return ownProcess ? spawnRuntime(options) : builtInRuntime(options);
    },
    admit: (hello) => file && ratchet && checkRuntime(ratchet.baseline, file, runnerOf(hello), suite),
    progress,
    redactor,
    rerun: (id) => command("--filter", id),
  };
  const held = (report: Report): Report => ratchet?.apply(report, names) ?? report;
  const found = await runSuite(trial)
    .then((report) => (options.updateBaseline ? report : markLeaks(held(report), { ...trial, jobs: processes }, held)))
    .catch(redacting(redactor))
    .finally(stop);
  if (!file || !ratchet) return output(found, texts);
  if (!options.updateBaseline) return output(withFacts(found, { notes: ratchet.notes(selection) }), texts);

  return whileLocked(file, () => {
    // Read again: another shard may have updated its own entries meanwhile.
    const before = openBaseline(file, suite, true);
    checkRuntime(before.baseline, file, runnerOf(found.runtime), suite);
    const { baseline, lines } = updateBaseline(before, found, runnerOf(found.runtime));
    const report = withFacts(new Ratchet(baseline, suite).apply(found, names), { updated: lines });
    return output(report, texts, () => writeBaseline(file, baseline));
  });
}

async function failedIn(file: string): Promise<Selection["failed"]> {
  const { readReport } = await import("../verdict/read-report.ts");
  const failed = failedCases(readReport(file).cases);
  if (failed.length === 0) throw new UsageError(`${file}: no case failed in this report, so there is none to run`);
  return { file, ids: new Set(failed.map(({ id }) => id)) };
}

function withFacts(report: Report, facts: Partial<Report["baseline"]>): Report {
  return { ...report, baseline: report.baseline && { ...report.baseline, ...facts } };
}

/** Writes command lines that use the same runtime and cases as this run. */
function commandWriter({ runtime, cases, timeout }: RunOptions, redactor: Redactor): (...words: string[]) => string {
  const options = {
    "--runtime": runtime,
    "--cases": cases,
    "--timeout": timeout === DEFAULT_TIMEOUT ? undefined : String(timeout),
  };
  const shared = Object.entries(options).flatMap(([flag, value]) =>
    value === undefined ? [] : [flag, redactor.shellWord(value)],
  );
  return (...words) => [launcher(), ...shared, ...words.map((word) => redactor.shellWord(word))].join(" ");
}

/** How this user starts the command, which is on their PATH only when installed globally. */
function launcher(): string {
  const { npm_command: npm, npm_lifecycle_event: script, npm_package_name: name } = process.env;
  if (name === "telo-conform" && script === "start") return "npm start --";
  return npm ? "npx telo-conform" : "telo-conform";
}
