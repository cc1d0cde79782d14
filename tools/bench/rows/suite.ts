import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { join as commandLine } from "shlex";
import { PACKAGE_ROOT } from "../../../harness/package.ts";
import type { Report } from "../../../reporters/index.ts";
import { times } from "../inputs/files.ts";
import { cases } from "../inputs/suites.ts";
import { each, type Plan, type Row, type Side, tenfold } from "../row.ts";
import type { RunOptions, Workbench } from "../workbench.ts";

/** The files whose cases are timed on both kernels, less the cases that Telo's does not pass. */
const SAMPLE = ["composition", "defaults", "default-positions", "extends"];
export const ONE_CASE = "contract/defaults/explicit-null-survives";
const SPAWNS = 300;
const WHOLE_SUITE = { starts: 50, megabytes: 250 };

export function shippedIds(bench: Workbench): string[] {
  return JSON.parse(bench.ours(["list", "--json"]).stdout).map(({ id }: { id: string }) => id);
}

/** A run in which exactly `count` cases pass. */
export function passes(bench: Workbench, args: string[], count: number, options: RunOptions = {}): Side {
  return () => {
    const ran = bench.ours([...args, "--reporter", "json"], options);
    const { total, pass } = (JSON.parse(ran.stdout) as Report).summary;
    assert.deepEqual({ total, pass }, { total: count, pass: count });
    return ran;
  };
}

function only(ids: readonly string[]): string[] {
  return ids.flatMap((id) => ["--filter", id]);
}

/** The time that each case after the first adds to a run, which leaves out the start of both processes. */
function perCase(count: number, all: Side, first: Side): Side {
  return each(count - 1, () => ({ milliseconds: all().milliseconds - first().milliseconds }));
}

function whole(bench: Workbench, how: string, args: string[]): Plan {
  const count = shippedIds(bench).length;
  const work = `all ${count.toLocaleString("en")} cases, ${how}`;
  return { work, cases: count, ours: passes(bench, args, count, { memory: true }) };
}

/** A plain run, as a first user makes it. Only the cases that Telo's kernel takes a part in are counted. */
function wholeOnTelo(bench: Workbench): Plan | undefined {
  if (bench.checkout === undefined) return undefined;
  const args = [...bench.runtime("adapter", "telo-node", bench.checkout), "--timeout", "60", "--reporter", "json"];
  const plan: Plan = {
    work: "",
    partial: true,
    ours() {
      const { stdout, milliseconds } = bench.ours(args, { status: [0, 1] });
      const { cases, summary } = JSON.parse(stdout) as Report;
      const count = cases.filter(({ status, failure }) => status === "pass" || failure?.kind === "fail").length;
      assert.ok(summary.pass > 0 && summary.error === 0, "Telo's Node kernel passes no case, or leaves one unanswered");
      plan.work = `a case on Telo's Node kernel: the suite judges ${count.toLocaleString("en")} there, in ${Math.round(milliseconds / 1000)} s`;
      return { milliseconds: milliseconds / count };
    },
  };
  return plan;
}

function caseOnBoth(bench: Workbench): Plan | undefined {
  if (bench.checkout === undefined) return undefined;
  const telo = [...bench.runtime("adapter", "telo-node", bench.checkout), "--timeout", "60"];
  const baseline = ["--baseline", join(bench.folder(), "baseline"), "--update-baseline"];
  const trial = bench.ours([
    ...telo,
    ...only(SAMPLE.map((name) => `contract/${name}`)),
    ...baseline,
    "--reporter",
    "json",
  ]);
  const passing = (JSON.parse(trial.stdout) as Report).cases.filter(({ status }) => status === "pass");
  const ids = passing.map(({ id }) => id);
  const first = passing.find(({ control }) => control === undefined)?.id;
  assert.ok(first && ids.length > 1, "Telo's Node kernel passes too few of the sample");
  const sideFor = (runtime: string[]): Side =>
    perCase(
      ids.length,
      passes(bench, [...runtime, "--jobs", "1", ...only(ids)], ids.length),
      passes(bench, [...runtime, ...only([first])], 1),
    );
  return {
    work: `a case on the reference, of ${ids.length} that both kernels pass`,
    partial: true,
    ours: sideFor(bench.runtime("serve")),
    against: { name: "Telo's Node kernel", side: sideFor(telo) },
  };
}

/** Records the reference's replies to a run, and gives the same run on their playback. */
export function playedBack(bench: Workbench, selection: string[], count: number): Side {
  const tape = [process.execPath, join(PACKAGE_ROOT, "tools/bench/tape.mjs"), join(bench.folder(), "tape")];
  const runOn = (runtime: string[]): Side =>
    passes(bench, ["--runtime", commandLine(runtime), "--jobs", "1", ...selection], count);
  runOn([...tape, process.execPath, bench.command, "serve"])();
  return runOn(tape);
}

function harnessAlone(bench: Workbench): Plan {
  const ids = shippedIds(bench);
  const first = playedBack(bench, only([ONE_CASE]), 1);
  const spawns: Side = () => {
    const started = performance.now();
    times(SPAWNS, () => assert.equal(spawnSync("true", { stdio: "ignore" }).status, 0));
    return { milliseconds: performance.now() - started };
  };
  return {
    work: "the harness's own cost per case",
    partial: true,
    ours: perCase(ids.length, playedBack(bench, [], ids.length), first),
    against: { name: "spawning `true`", side: each(SPAWNS, spawns) },
  };
}

export const SUITE_ROWS: Row[] = [
  {
    id: "suite/built-in",
    goal: WHOLE_SUITE,
    slow: true,
    headline: true,
    prepare: (bench) => whole(bench, "on the built-in reference", []),
  },
  {
    id: "suite/serve",
    goal: WHOLE_SUITE,
    slow: true,
    prepare: (bench) => whole(bench, 'through `--runtime "telo-conform serve"`', bench.runtime("serve")),
  },
  {
    id: "suite/one-job",
    goal: { megabytes: WHOLE_SUITE.megabytes },
    once: true,
    prepare: (bench) => whole(bench, "through `serve` with `--jobs 1`", [...bench.runtime("serve"), "--jobs", "1"]),
  },
  { id: "suite/telo-node", goal: { milliseconds: 37.5 }, once: true, headline: true, prepare: wholeOnTelo },
  {
    id: "suite/one-case",
    headline: true,
    prepare: (bench) => ({
      work: "one case, on the built-in reference",
      ours: passes(bench, only([ONE_CASE]), 1),
    }),
  },
  { id: "case/reference", goal: { faster: 20 }, once: true, prepare: caseOnBoth },
  { id: "case/harness", goal: { faster: 5 }, slow: true, headline: true, prepare: harnessAlone },
  {
    id: "scale/cases",
    goal: { growth: 12 },
    once: true,
    prepare: (bench) =>
      tenfold("2,500 cases from `--cases`", 2500, (count) =>
        passes(bench, ["--cases", bench.folder(cases(count))], count, { memory: true }),
      ),
  },
];
