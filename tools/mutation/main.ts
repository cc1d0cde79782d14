import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import type { MutantResult, PartialStrykerOptions } from "@stryker-mutator/api/core";
import { Stryker } from "@stryker-mutator/core";
import { Argument, Command } from "commander";
import { build } from "esbuild";
import { positiveInteger } from "../../harness/cli/options.ts";
import { readSuite } from "../../harness/suite/load.ts";
import { packSuite } from "../../harness/suite/packed.ts";
import { UNREACHABLE_FILES } from "./exclusions.ts";
import { keyOf, readHistory, withOutcomes, writeHistory } from "./history.ts";
import { isSampled } from "./order.ts";
import type { Job } from "./runner.ts";

const SPEC_FOLDERS = ["contract", "functions", "needs", "texts"];
const FOLDERS = [...SPEC_FOLDERS, "base", "kernel"];
/** What a document states, but the rules of several need. It counts with that document. */
const SHARED_PARTS: Readonly<Record<string, string[]>> = {
  contract: ["meaning/contracts"],
  functions: ["meaning/signatures"],
  texts: ["meaning/texts"],
};
const PLUGINS = "./.build/mutation-plugins.mjs";
const REPORTS = "reports/mutation";
/** The share of a document's mutants that all the cases together must kill, in percent. */
const GOAL = 90;
/** How many cases `--quick` tries on one mutant. */
const QUICK = 120;

interface Options {
  quick?: boolean;
  force?: boolean;
  gate?: boolean;
  jobs: number;
  every: number;
}

function sourcesIn(folder: string): Record<string, string> {
  const files = [folder, ...(SHARED_PARTS[folder] ?? [])]
    .flatMap((part) =>
      readdirSync(`reference/${part}`, { recursive: true, encoding: "utf8" }).map(
        (name) => `reference/${part}/${name.replaceAll("\\", "/")}`,
      ),
    )
    .filter(
      (file) => file.endsWith(".ts") && !/(\.test|\/testing)\.ts$/.test(file) && !UNREACHABLE_FILES.includes(file),
    );
  return Object.fromEntries(files.map((file) => [file, readFileSync(file, "utf8")]));
}

function configuration(name: string, job: Job, jobs: number): PartialStrykerOptions {
  const jobFile = `${REPORTS}/${name}.job.json`;
  writeFileSync(jobFile, JSON.stringify(job));
  return {
    mutate: Object.keys(job.sources),
    ignorePatterns: ["**", "!/reference/**", "!/harness/**", `!/${jobFile}`, "*.test.ts"],
    plugins: [PLUGINS],
    testRunner: "cases",
    testRunnerNodeArgs: ["--max-old-space-size=4096"],
    cases: { jobFile },
    ignorers: ["exclusions"],
    coverageAnalysis: "perTest",
    disableTypeChecks: false,
    concurrency: jobs,
    dryRunTimeoutMinutes: 15,
    reporters: ["progress", "json", "html"],
    jsonReporter: { fileName: `${REPORTS}/${name}.json` },
    htmlReporter: { fileName: `${REPORTS}/${name}.html` },
    warnings: false,
  };
}

function isKilled({ status }: MutantResult): boolean {
  return status === "Killed" || status === "Timeout";
}

/** Measures one folder, and says whether it meets the goal. */
async function measure(folder: string, { quick, force, gate, jobs, every }: Options): Promise<boolean> {
  const whole = readSuite();
  const suite = gate ? { ...whole, cases: whole.cases.filter(({ level }) => level === "must") } : whole;
  const name = gate ? `${folder}.gate` : folder;
  const sources = sourcesIn(folder);
  const historyFile = `${REPORTS}/${name}.history.json`;
  const history = readHistory(historyFile, suite.cases, { quick: quick === true, force: force === true });
  const job = {
    suite: packSuite(suite),
    sources,
    history,
    strict: !gate,
    patience: quick ? QUICK : suite.cases.length,
    every,
  };
  const all = await new Stryker(configuration(name, job, jobs)).runMutationTest();
  const results = all.filter((mutant) => isSampled(mutant, every));

  const counted = results.filter(({ status }) => status !== "Ignored");
  const outcomes = counted.map(({ fileName, location, replacement, status, statusReason }) => {
    const file = relative(".", fileName).replaceAll("\\", "/");
    // A report counts lines and columns from 1.
    return { key: keyOf(file, sources[file] ?? "", location, replacement, 1), status, killer: statusReason };
  });
  writeHistory(historyFile, withOutcomes(history, outcomes));

  const killed = counted.filter(isKilled).length;
  const score = (100 * killed) / counted.length;
  const excluded = results.length - counted.length;
  console.log(`${name}: ${killed} of ${counted.length} mutants killed (${score.toFixed(1)}%), ${excluded} excluded`);
  return score >= GOAL || gate || !SPEC_FOLDERS.includes(folder);
}

await new Command("npm run mutation --")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .description("Measure how many faults in the reference the cases catch")
  .addArgument(new Argument("[folder...]", "folders of reference/").choices(FOLDERS).default(FOLDERS))
  .option("--quick", `give up on a mutant after ${QUICK} cases, for a lower bound`)
  .option("--gate", "count only what fails another runtime's gate: the must cases, with the ordinary judge")
  .option("--force", "try earlier survivors on all their cases again, not only on new ones")
  .option("--every <n>", "try only one mutant in n, for an estimate", positiveInteger, 1)
  .option("--jobs <n>", "processes to use", positiveInteger, 1)
  .action(async (folders: string[], options: Options) => {
    mkdirSync(REPORTS, { recursive: true });
    // Stryker's processes load these by path, and Node 20 cannot load TypeScript.
    const compiled = { bundle: true, packages: "external", platform: "node", format: "esm" } as const;
    await build({ ...compiled, entryPoints: ["tools/mutation/plugins.ts"], outfile: PLUGINS });
    for (const folder of folders) if (!(await measure(folder, options))) process.exitCode = 1;
  })
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 2;
  });
