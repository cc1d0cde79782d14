import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { join as commandLine } from "shlex";
import { PACKAGE_ROOT } from "../../../harness/package.ts";
import { functions } from "../inputs/modules.ts";
import { editedDocument } from "../inputs/suites.ts";
import type { Row, Side } from "../row.ts";
import type { RunOptions, Workbench } from "../workbench.ts";
import { ONE_CASE, shippedIds } from "./suite.ts";

export function prints(bench: Workbench, args: string[], expected: RegExp, options?: RunOptions): Side {
  return () => {
    const ran = bench.ours(args, options);
    assert.match(ran.stdout, expected);
    return ran;
  };
}

/** The spec's documents are not in the package, so a copy of it is given the fingerprints of a generated one. */
export function drifts(bench: Workbench, sentences: number): Side {
  const { fingerprints, edited } = editedDocument(sentences);
  const cwd = bench.folder({ "edited.md": edited });
  for (const name of ["package.json", "cases/clauses"])
    cpSync(join(PACKAGE_ROOT, name), join(cwd, name), { recursive: true });
  cpSync(dirname(bench.command), join(cwd, "dist"), { recursive: true });
  writeFileSync(join(cwd, "cases/clauses/sentences/contract.yaml"), fingerprints);
  return () => {
    const ran = bench.node(["dist/telo-conform.js", "drift", "edited.md"], { cwd, status: 1 });
    assert.match(ran.stdout, /\b1 changed/);
    return ran;
  };
}

function row(name: string, work: string, sideFor: (bench: Workbench) => Side, once = false): Row {
  return { id: `command/${name}`, slow: true, once, prepare: (bench) => ({ work, ours: sideFor(bench) }) };
}

function exportsAll(bench: Workbench): Side {
  const expected = new RegExp(`^Exported ${shippedIds(bench).length} cases`);
  return () => prints(bench, ["export", bench.folder()], expected)();
}

/** A checker that finds nothing, and so has an entry for nearly every case. */
const BLIND = `console.log('{"protocol":1,"name":"blind","version":"0","capabilities":["check"],"probeUrl":"{probe}"}');
require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const { id, steps } = JSON.parse(line);
  console.log(JSON.stringify({ id, folder: "/", outcomes: steps.map(() => ({ diagnostics: [] })) }));
});`;

function holdsToBaseline(bench: Workbench): Side {
  const cwd = bench.folder({ "blind.cjs": BLIND });
  const args = ["--runtime", commandLine([process.execPath, "blind.cjs"]), "--baseline", "baseline"];
  bench.ours([...args, "--update-baseline"], { cwd });
  return prints(bench, args, /\d+ known/, { cwd });
}

export const COMMAND_ROWS: Row[] = [
  row("baseline", "a run held to a baseline of every case", holdsToBaseline),
  row("list", "every case", (bench) => prints(bench, ["list"], new RegExp(`^(.+\\n){${shippedIds(bench).length}}$`))),
  row("show", "one case", (bench) => prints(bench, ["show", ONE_CASE], /==> telo\.yaml <==/)),
  row("export", "every case", exportsAll, true),
  row("doctor", "on `serve`", (bench) =>
    prints(bench, ["doctor", ...bench.runtime("serve")], /^ {2}ok +It exits when stdin closes$/m),
  ),
  row("functions", "1,000 functions", (bench) =>
    prints(bench, ["functions", "telo.yaml"], /Self\.step999\(/, { cwd: bench.folder(functions(1000)) }),
  ),
  row("map", "`--check`", (bench) => prints(bench, ["map", "--check"], /are up to date/), true),
  row("drift", "600 sentences, one changed", (bench) => drifts(bench, 600)),
  row(
    "fuzz",
    "300 programs, on `serve`",
    (bench) =>
      prints(bench, ["fuzz", ...bench.runtime("serve"), "--seed", "1", "--runs", "300"], /^300 runs .*no difference/m),
    true,
  ),
];
