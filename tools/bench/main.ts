import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { arch, availableParallelism, loadavg, platform, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import picomatch from "picomatch";
import { findPackages } from "../../harness/adapters/telo-node/packages.ts";
import { collect, filled, positiveInteger } from "../../harness/cli/options.ts";
import { PACKAGE_ROOT } from "../../harness/package.ts";
import { UsageError } from "../../harness/usage-error.ts";
import { measure } from "./measure.ts";
import type { Row } from "./row.ts";
import { ROWS } from "./rows/index.ts";
import { HEADER, measuredLine, unmeasuredLine, withParts } from "./table.ts";
import { TELO_COMMAND, Workbench } from "./workbench.ts";

interface Options {
  telo?: string;
  only?: string[];
  runs?: number;
  write?: boolean;
}

const RUNS = { usual: 5, slow: 3 };
const PAGE = join(PACKAGE_ROOT, "docs/performance.md");

function selected({ only, write }: Options): readonly Row[] {
  if (!only) return ROWS;
  if (write) throw new UsageError("--write needs every row, so it cannot go with --only");
  const matches = picomatch(only.flatMap((glob) => [glob, `${glob}/*`]));
  const rows = ROWS.filter(({ id }) => matches(id));
  if (rows.length === 0) throw new UsageError(`--only names no row of: ${ROWS.map(({ id }) => id).join(" ")}`);
  return rows;
}

function conditions(checkout: string | undefined, runs: number | undefined): string {
  const telo = checkout === undefined ? "" : `, Telo ${findPackages(checkout).version}`;
  const machine = `${platform()} ${arch()}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)} at the start`;
  const rounds = runs ?? `${RUNS.usual}, or ${RUNS.slow} for a slow row, and 1 for the slowest`;
  return `Node ${process.versions.node}${telo}; ${machine}. Runs: ${rounds}.`;
}

/** Prints each line as it is measured. A row whose work fails has no figure, and the rest go on. */
function main(options: Options): number {
  const rows = selected(options);
  // npm runs a script in the package's folder, whatever folder the path was typed in.
  const checkout = options.telo && resolve(process.env.INIT_CWD ?? ".", options.telo);
  if (checkout && !existsSync(join(checkout, TELO_COMMAND)))
    throw new UsageError(`${checkout} is not a Telo checkout: it has no ${TELO_COMMAND}`);
  const machine = conditions(checkout, options.runs);
  const lines: string[] = [];
  console.log([machine, "", ...HEADER].join("\n"));

  let failed = false;
  for (const row of rows) {
    const scratch = mkdtempSync(join(tmpdir(), "telo-conform-bench-"));
    try {
      const bench = new Workbench(scratch, join(PACKAGE_ROOT, "dist/telo-conform.js"), checkout);
      const plan = row.prepare(bench);
      const runs = options.runs ?? (row.once ? 1 : row.slow ? RUNS.slow : RUNS.usual);
      // The first run of a command leaves its bytecode for the next.
      if (!row.once && !row.slow) plan?.ours();
      lines.push(plan ? measuredLine(row, plan, measure(bench, plan, runs)) : unmeasuredLine(row, "needs `--telo`"));
    } catch (error) {
      failed = true;
      console.error(`${row.id}: ${(error as Error).message.slice(0, 2000)}`);
      lines.push(unmeasuredLine(row, "**the work failed**"));
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
    console.log(lines.at(-1));
  }
  const table = (headline: boolean): string =>
    [...HEADER, ...lines.filter((_, index) => (rows[index]?.headline ?? false) === headline)].join("\n");
  const parts = { headline: table(true), machine, others: table(false) };
  if (options.write) writeFileSync(PAGE, withParts(readFileSync(PAGE, "utf8"), parts));
  return failed ? 1 : 0;
}

const program = new Command("npm run bench --")
  .description("Time the built command, and print a Markdown table.")
  .option("--telo <dir>", "a built checkout of Telo, to time beside it", filled)
  .option("--only <glob>", "only these rows, such as check or '*/tiny' (repeatable)", collect)
  .option("--runs <n>", "how many times to run each side of a row", positiveInteger)
  .option("--write", "also put the figures into docs/performance.md")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));
try {
  process.exitCode = main(program.parse().opts());
} catch (error) {
  console.error(`bench: ${(error as Error).message}`);
  process.exitCode = 2;
}
