import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { join as commandLine } from "shlex";
import { PACKAGE_ROOT } from "../../../harness/package.ts";
import { REPORTERS, type Report } from "../../../reporters/index.ts";
import type { Files } from "../inputs/files.ts";
import { cases, repeated } from "../inputs/suites.ts";
import { type Row, type Side, tenfold } from "../row.ts";
import type { Workbench } from "../workbench.ts";
import { prints } from "./commands.ts";

const SEED = 50;
const FAIL_EVERY = 10;
const SIZE = 2000;

/** A real report of fifty cases, from which the large ones are made. */
function seedReport(bench: Workbench, failing = true): Report {
  const folder = bench.folder(cases(SEED, failing ? FAIL_EVERY : undefined));
  return JSON.parse(bench.ours(["--cases", folder, "--reporter", "json"], { status: failing ? 1 : 0 }).stdout);
}

/** Merges two shards, one case in ten failing, and writes the result through these reporters. */
export function merges(bench: Workbench, size: number, reporters: string[], memory = false): Side {
  const seed = seedReport(bench);
  const shard = (index: number): string => repeated(seed, size / SEED, { index, count: 2 });
  const cwd = bench.folder({ "1.json": shard(1), "2.json": shard(2) });
  const outputs = reporters.flatMap((name) => ["--reporter", name === reporters[0] ? name : `${name}=out.${name}`]);
  return () => {
    const ran = bench.ours(["merge", "1.json", "2.json", ...outputs], { cwd, status: 1, memory });
    for (const name of reporters) {
      const text = name === reporters[0] ? ran.stdout : readFileSync(join(cwd, `out.${name}`), "utf8");
      const counts = [size, size - size / FAIL_EVERY].flatMap((count) => [`${count}`, count.toLocaleString("en")]);
      assert.match(text, new RegExp(`\\b(${counts.join("|")})\\b`), `${name} does not count the cases`);
    }
    return ran;
  };
}

/** Compares a run that passes with one in which a case in ten has broken. */
export function compares(bench: Workbench, size: number): Side {
  const [before, after] = [false, true].map((failing) => repeated(seedReport(bench, failing), size / SEED));
  const cwd = bench.folder({ "before.json": before as string, "after.json": after as string });
  return () => {
    const ran = bench.ours(["compare", "before.json", "after.json"], { cwd, status: 1, memory: true });
    assert.match(ran.stdout, new RegExp(`\\b${size / FAIL_EVERY}\\b`));
    return ran;
  };
}

/** Does something with two reports of the shipped suite: one that passes, and one of a runtime that swaps every code. */
function onShipped(name: string, work: string, args: string[], expected: RegExp): Row {
  return {
    id: `command/${name}`,
    slow: true,
    prepare(bench) {
      const proxy = [process.execPath, join(PACKAGE_ROOT, "harness/testing/proxy.mjs"), "codes"];
      const spoilt = ["--runtime", commandLine([...proxy, process.execPath, bench.command, "serve"])];
      shipped ??= {
        "good.json": bench.ours(["--reporter", "json"]).stdout,
        "bad.json": bench.ours([...spoilt, "--reporter", "json"], { status: 1 }).stdout,
      };
      return { work, ours: prints(bench, args, expected, { cwd: bench.folder(shipped), status: 1 }) };
    },
  };
}

let shipped: Files | undefined;

export const REPORT_ROWS: Row[] = [
  onShipped("causes", "the causes of a run of every case, with each code wrong", ["merge", "bad.json"], /SWAPPED/),
  onShipped("page", "that run as the HTML page", ["merge", "bad.json", "--reporter", "html"], /<\/html>/),
  onShipped("compare", "that run against one that passes", ["compare", "good.json", "bad.json"], /broke/i),
  {
    id: "scale/report",
    goal: { growth: 12 },
    once: true,
    prepare: (bench) =>
      tenfold("`merge` of 20,000 cases, through every reporter", SIZE * 10, (size) =>
        merges(bench, size, [...REPORTERS.keys()], true),
      ),
  },
  {
    id: "scale/compare",
    goal: { growth: 12 },
    once: true,
    prepare: (bench) => tenfold("`compare` of two reports of 20,000 cases", SIZE * 10, (size) => compares(bench, size)),
  },
  ...[...REPORTERS.keys()].map(
    (name): Row => ({
      id: `merge/${name}`,
      slow: true,
      prepare: (bench) => ({ work: `2,000 cases, as ${name}`, ours: merges(bench, SIZE, [name]) }),
    }),
  ),
];
