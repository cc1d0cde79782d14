import assert from "node:assert/strict";
import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { linked } from "../inputs/applications.ts";
import type { Files } from "../inputs/files.ts";
import { catalog, extendsChain, functions, needs, nestedSets } from "../inputs/modules.ts";
import { standardModules } from "../inputs/standard-modules.ts";
import { againstTelo, type Plan, type Row, type Side, tenfold } from "../row.ts";
import type { RunOptions, Workbench } from "../workbench.ts";

/** A warning would be refused too: it may say that something was not checked. */
export function checksClean(bench: Workbench, files: Files, options: RunOptions = {}): Side {
  // A check only looks whether the controllers are there.
  const cwd = bench.folder({ "controllers.mjs": "", ...files });
  return () => {
    const ran = bench.ours(["check", "telo.yaml", "--json"], { cwd, ...options });
    assert.deepEqual(JSON.parse(ran.stdout).diagnostics.slice(0, 1), []);
    return ran;
  };
}

function teloCheck(bench: Workbench, files: string[], cwd?: string): Plan["against"] {
  return againstTelo(bench, "`telo check`", () => {
    const ran = bench.telo(["check", "-o", "json", ...files], { cwd });
    assert.equal(JSON.parse(ran.stdout).errorCount, 0);
    return ran;
  });
}

/** The modules in which our checker reports no error: a refusal may cost less than a whole check. */
function withoutErrors(bench: Workbench, files: string[]): string[] {
  const cwd = realpathSync(bench.scratch);
  const { stdout } = bench.ours(["check", "--json", ...files], { cwd, status: [0, 1] });
  const { diagnostics } = JSON.parse(stdout) as { diagnostics: { severity: string; file: string }[] };
  const refused = diagnostics.filter(({ severity }) => severity === "error").map(({ file }) => resolve(cwd, file));
  return files.filter((file) => !refused.includes(file));
}

function sideBySide(bench: Workbench, work: string, files: Files): Plan {
  return { work, ours: checksClean(bench, files), against: teloCheck(bench, ["telo.yaml"], bench.folder(files)) };
}

function growing(work: string, size: number, generate: (size: number) => Files): Row["prepare"] {
  return (bench) => tenfold(work, size, (count) => checksClean(bench, generate(count), { memory: true }));
}

export const CHECK_ROWS: Row[] = [
  {
    id: "check/tiny",
    goal: { faster: 4.5 },
    headline: true,
    prepare: (bench) => sideBySide(bench, "`check` of 2 resources", linked(1)),
  },
  {
    id: "check/linked",
    goal: { faster: 5 },
    headline: true,
    slow: true,
    prepare: (bench) => sideBySide(bench, "`check` of 1,000 linked resources", linked(1000)),
  },
  {
    id: "check/modules",
    goal: { faster: 8 },
    headline: true,
    slow: true,
    prepare(bench) {
      if (bench.checkout === undefined) return undefined;
      const local = standardModules(bench.checkout);
      const files = withoutErrors(bench, local);
      const ours: Side = () => {
        const ran = bench.ours(["check", ...files]);
        assert.match(ran.stdout, new RegExp(`^0 errors .* in ${files.length} manifests$`, "m"));
        return ran;
      };
      const work = `\`check\` of ${files.length} standard modules at once (${local.length - files.length} left out for errors)`;
      return { work, ours, against: teloCheck(bench, files) };
    },
  },
  { id: "check/functions", once: true, prepare: growing("1,000 functions", 1000, functions) },
  { id: "check/needs", once: true, prepare: growing("an import tree with 500 needs", 500, needs) },
  { id: "check/catalog", goal: { growth: 12 }, once: true, prepare: growing("50,000 entries", 50_000, catalog) },
  {
    id: "check/heap",
    once: true,
    prepare: (bench) => ({
      work: "10,000 linked resources, clean under a 768 MB heap",
      ours: checksClean(bench, linked(10_000), { memory: true, nodeFlags: ["--max-old-space-size=768"] }),
    }),
  },
  {
    id: "scale/extends",
    goal: { growth: 12 },
    once: true,
    prepare: growing("an `extends` chain of 5,000 kinds, each adding a field", 5000, extendsChain),
  },
  {
    id: "scale/sets",
    goal: { growth: 12 },
    once: true,
    prepare: growing("catalog sets nested 3,000 deep", 3000, nestedSets),
  },
  { id: "scale/check", goal: { growth: 12 }, once: true, prepare: growing("10,000 linked resources", 10_000, linked) },
];
