import { expect, test } from "vitest";
import { readSuite } from "../suite/load.ts";
import { caseFolder, echoCase } from "../testing/scripted.ts";
import { Redactor } from "../verdict/index.ts";
import { attemptAll } from "./attempts.ts";
import { inProcess, Misdeed, runSuite } from "./index.ts";

/** Runs cases on a runtime that refuses a start of `refused.yaml`, and answers `wrong` wrongly. */
async function run(cases, capabilities = ["start"], strict = false) {
  const outcome = (step) => {
    if (step.op === "invoke") return { value: step.name === "wrong" ? null : step.inputs };
    return step.file === "refused.yaml" ? { error: { code: "NO" } } : {};
  };
  const adapter = {
    hello: { protocol: 1, name: "fake", version: "1", capabilities, probeUrl: "{probe}" },
    handle: async ({ id, steps }) =>
      steps[1]?.name === "hangs" ? new Promise(() => {}) : { id, folder: "/case", outcomes: steps.map(outcome) },
  };
  const open = async () => inProcess(adapter, { timeout: 0.2 });
  const report = await runSuite({
    suite: readSuite(caseFolder(cases), []),
    selection: {},
    open,
    jobs: 1,
    strict,
    redactor: new Redactor({}),
    rerun: String,
  });
  return [report.ok, ...report.cases.map(({ status }) => status)];
}

const refused = [{ start: "refused.yaml", fails: "NO" }];

test("a refusal passes only if its control does", async () => {
  expect(await run([echoCase("right"), echoCase("b", { control: "right", steps: refused })])).toEqual([
    true,
    "pass",
    "pass",
  ]);
  expect(await run([echoCase("wrong"), echoCase("b", { control: "wrong", steps: refused })])).toEqual([
    false,
    "fail",
    "fail",
  ]);
});

test("only a must gates, unless the runtime is the reference", async () => {
  const wishes = [
    echoCase("wrong", { clauses: ["own.must", "own.should"] }),
    echoCase("b", { clauses: ["own.should"], requires: ["spans"] }),
  ];
  expect(await run([echoCase("a"), ...wishes])).toEqual([true, "pass", "advisory", "advisory"]);
  expect(await run(wishes, ["start"], true)).toEqual([false, "fail", "unsupported"]);
});

test("a case needs what its control needs", async () => {
  const cases = [
    echoCase("base"),
    echoCase("a", { requires: ["spans"] }),
    echoCase("b", { control: "a", from: "base" }),
  ];
  expect(await run(cases)).toEqual([false, "pass", "unsupported", "unsupported"]);
});

test("functions bind only a runtime with CEL, and texts only one with texts", async () => {
  const cases = [
    echoCase("a", { clauses: ["own.functions"], requires: ["functions"] }),
    echoCase("b", { requires: ["texts.core"] }),
  ];
  expect(await run(cases)).toEqual([false, "exempt", "exempt"]);
  expect(await run(cases, ["start", "cel", "texts"])).toEqual([false, "unsupported", "unsupported"]);
});

test("a runtime without a capability is held to the steps for that, whatever becomes of the control", async () => {
  const without = (steps) => ({ control: "a", without: { capability: "texts", steps } });
  const accepted = [{ start: "telo.yaml", fails: "NO" }];
  const cases = [
    echoCase("a", { requires: ["texts"] }),
    echoCase("b", without(refused)),
    echoCase("c", without(accepted)),
  ];
  expect(await run(cases)).toEqual([false, "exempt", "pass", "fail"]);
  expect(await run(cases, ["start", "texts"])).toEqual([true, "pass", "pass", "pass"]);
});

test("an adapter in this process that never answers costs one case", async () => {
  expect(await run([echoCase("hangs"), echoCase("b")])).toEqual([false, "error", "pass"]);
});

test("a runtime that every case ruins after its reply is given up on", async () => {
  let [asked, blameLast] = [0, undefined];
  const runtime = {
    hello: { protocol: 1, name: "fake", version: "1", capabilities: ["start"], probeUrl: "{probe}" },
    async ask(_, blame) {
      await undefined;
      blameLast?.(new Misdeed("exit", "gone"));
      [asked, blameLast] = [asked + 1, blame];
      return { id: asked, folder: "/case", outcomes: [{}, { value: { n: 1 } }] };
    },
    async close() {},
  };
  const suite = readSuite(caseFolder(Array.from({ length: 100 }, (_, index) => echoCase(`c${index}`))), []);
  const trial = attemptAll({ suite, cases: suite.cases, open: async () => runtime, jobs: 1, strict: false });
  await expect(trial).rejects.toThrow("answers no case");
  expect(asked).toBe(51);
});

test("a case behind a control that got no answer is an error too", async () => {
  const cases = [echoCase("hangs"), echoCase("b", { control: "hangs", steps: refused })];
  expect(await run(cases)).toEqual([false, "error", "error"]);
});

test("a capability that no document requires binds only a runtime that declares it", async () => {
  const unanalysed = (id) =>
    echoCase(id, {
      steps: [
        { start: "telo.yaml", analyse: false },
        { invoke: id, returns: {} },
      ],
    });
  const cases = [echoCase("a"), unanalysed("wrong")];
  expect(await run(cases)).toEqual([true, "pass", "exempt"]);
  expect(await run(cases, ["start", "start.unanalysed"])).toEqual([false, "pass", "fail"]);
});
