import assert from "node:assert/strict";
import { boundCalls, evaluations, linked, payload } from "../inputs/applications.ts";
import type { Files } from "../inputs/files.ts";
import { againstTelo, each, type Plan, type Row, type Side, tenfold } from "../row.ts";
import type { Workbench } from "../workbench.ts";

interface Execution {
  /** Take the time that the controller measured, and not the command's. */
  partial?: boolean;
  memory?: boolean;
  onTelo?: boolean;
}

/** Runs a generated application, whose result must be `count`. */
export function executes(bench: Workbench, files: Files, count: number, how: Execution = {}): Side {
  const options = { cwd: bench.folder(files), memory: how.memory };
  return () => {
    const ran = how.onTelo ? bench.telo(["run", "telo.yaml"], options) : bench.ours(["exec", "telo.yaml"], options);
    const { result, milliseconds } = JSON.parse(ran.stdout);
    assert.equal(result, count);
    return how.partial ? { milliseconds } : ran;
  };
}

function chain(work: string, count: number): Row["prepare"] {
  return (bench) => ({
    work,
    ours: executes(bench, linked(count), count),
    against: againstTelo(bench, "`telo run`", executes(bench, linked(count), count, { onTelo: true })),
  });
}

function call(bench: Workbench, work: string, sideFor: (how: Execution) => Side): Plan {
  const against = againstTelo(bench, "Telo's Node kernel", sideFor({ partial: true, onTelo: true }));
  return { work, partial: true, ours: sideFor({ partial: true }), against };
}

const LOOPS = 200_000;
const ROWS = 100_000;

export const EXEC_ROWS: Row[] = [
  { id: "exec/tiny", prepare: chain("2 resources", 1) },
  { id: "exec/linked", once: true, prepare: chain("1,000 linked resources", 1000) },
  {
    id: "call/bound",
    goal: { faster: 2 },
    prepare: (bench) =>
      call(bench, "a bound call with defaults and validation", (how) =>
        each(LOOPS, executes(bench, boundCalls(LOOPS), LOOPS, how)),
      ),
  },
  {
    id: "call/payload",
    goal: { faster: 2 },
    prepare: (bench) =>
      call(bench, "100,000 rows through a contract with defaults", (how) => executes(bench, payload(ROWS), ROWS, how)),
  },
  {
    id: "call/function",
    prepare(bench) {
      const sideFor = (throughFunction: boolean): Side =>
        each(LOOPS, executes(bench, evaluations(LOOPS, throughFunction), LOOPS, { partial: true }));
      const against = { name: "its body written out", side: sideFor(false) };
      return { work: "an expression that calls a function", partial: true, ours: sideFor(true), against };
    },
  },
  {
    id: "scale/exec",
    goal: { growth: 12 },
    once: true,
    prepare: (bench) =>
      tenfold("10,000 linked resources", 10_000, (count) => executes(bench, linked(count), count, { memory: true })),
  },
];
