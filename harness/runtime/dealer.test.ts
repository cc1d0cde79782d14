import { availableParallelism } from "node:os";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readSuite } from "../suite/load.ts";
import { caseFolder, echoCase } from "../testing/scripted.ts";
import { attemptAll } from "./attempts.ts";
import { Dealer, defaultJobs } from "./dealer.ts";
import { inProcess } from "./index.ts";

test("each item is dealt once, and no lane goes idle while one is left", () => {
  const dealing = fc.property(
    fc.nat(40),
    fc.integer({ min: 1, max: 5 }),
    fc.infiniteStream(fc.nat()),
    (count, lanes, turns) => {
      const items = Array.from({ length: count }, (_, index) => index);
      const dealer = new Dealer(items, lanes);
      const dealt = items.map(() => dealer.take(turns.next().value % lanes));
      expect([dealt.toSorted((left, right) => left - right), dealer.take(0)]).toEqual([items, undefined]);
    },
  );
  fc.assert(dealing, { seed: 1 });
});

test("a lane gets neighbours", () => {
  const dealer = new Dealer([..."abcdef"], 2);
  expect([0, 1, 0, 0, 0, 1].map((lane) => dealer.take(lane)).join("")).toBe("adbcfe");
});

test("the default is the cores, within what the cases repay", () => {
  expect([
    defaultJobs(0, 4),
    defaultJobs(200, 4),
    defaultJobs(500, 4),
    defaultJobs(5000, 4),
    defaultJobs(5000, 64),
  ]).toEqual([1, 1, 3, 4, 8]);
});

test.each([
  [undefined, undefined, 1],
  [false, undefined, 1],
  [true, undefined, Math.min(2, availableParallelism())],
  [true, 1, 1],
  [undefined, 3, 3],
])("a hello with parallel %s and --jobs %s get %s processes", async (parallel, jobs, processes) => {
  const suite = readSuite(caseFolder([echoCase("one")]), []);
  const cases = Array.from({ length: 201 }, () => ({ ...suite.cases[0] }));
  const adapter = {
    hello: { protocol: 1, name: "fake", version: "1", capabilities: ["start"], probeUrl: "{probe}", parallel },
    handle: async ({ id, steps }) => ({
      id,
      folder: "/case",
      outcomes: steps.map(({ inputs }) => ({ value: inputs })),
    }),
  };
  let opened = 0;
  const open = async () => {
    opened++;
    return inProcess(adapter, { timeout: 10 });
  };
  const { attempts } = await attemptAll({ suite, cases, open, jobs, strict: false });
  expect([opened, [...attempts.values()].flatMap(({ failures }) => failures)]).toEqual([processes, []]);
});
