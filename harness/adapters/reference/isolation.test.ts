import { join } from "node:path";
import { execa, type Result } from "execa";
import fc from "fast-check";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { Checker } from "../../../reference/checker/index.ts";
import { errorTree, Foresight, Kernel } from "../../../reference/kernel/index.ts";
import { declarationsOf, Loader, memoryFiles } from "../../../reference/manifest/index.ts";
import { questionOf } from "../../runtime/index.ts";
import { currentBuild } from "../../testing/built.ts";
import { shippedSuite } from "../../testing/shipped.ts";
import { createReferenceAdapter } from "./index.ts";
import { FOLDER } from "./session.ts";

/** All that the probes of the case under way were handed, or returned. */
const handed = vi.hoisted(() => new Set());

vi.mock("./probes.ts", async (original) => {
  const real = await original();
  const frameOf = (value) => {
    handed.add(value);
    return real.frameOf(value);
  };
  const keeping = (probe) => ({
    ...probe,
    ...(probe.create && {
      create(resource, context) {
        handed.add(resource);
        return probe.create(resource, context);
      },
    }),
  });
  const referenceProbes = (record) =>
    Object.fromEntries(Object.entries(real.referenceProbes(record)).map(([name, probe]) => [name, keeping(probe)]));
  return { frameOf, referenceProbes };
});

/** Does more than any probe that mutates: it overwrites every member of everything, and adds one. */
function spoilWhatWasHanded() {
  for (const value of handed) {
    if (typeof value !== "object" || value === null) continue;
    for (const [key, member] of Object.entries(value)) {
      handed.add(member);
      Reflect.set(value, key, value instanceof Uint8Array ? 7 : "spoilt");
    }
    Reflect.set(value, Array.isArray(value) ? value.length : "spoilt", true);
  }
  handed.clear();
}

/** Reads the parts of a program that an expression can name, and has a probe write into them. */
const READS_ITS_PROGRAM = {
  env: {},
  cwd: ".",
  files: {
    "lib.yaml": `kind: Telo.Library
metadata: { name: Lib, labels: { tier: low } }
variables: { limits: { type: object, default: { most: {} } } }
exports: { kinds: [Echo, Evaluate], resources: [own] }
---
kind: Telo.Definition
metadata: { name: Echo }
capability: Telo.Invocable
controllers: [probe:Echo]
schema: { type: object }
---
kind: Telo.Definition
metadata: { name: Evaluate }
capability: Telo.Invocable
controllers: [probe:Evaluate]
schema: { type: object, properties: { value: { x-telo-context: {} } } }
---
{ kind: Self.Evaluate, metadata: { name: own }, value: !cel "[module, variables]" }`,
    "telo.yaml": `kind: Telo.Application
metadata: { name: App, labels: { tier: high } }
imports: { Lib: ./lib.yaml }
variables: { tags: { type: object, env: TAGS, default: { first: {} } } }
targets: [{ name: write, invoke: !ref echo, inputs: { module: !cel "module", tags: !cel "variables.tags" } }]
---
{ kind: Lib.Echo, metadata: { name: echo, labels: { role: writer } }, mutate: true }`,
  },
  steps: [{ op: "start", file: "telo.yaml" }, { op: "targets" }, { op: "invoke", name: "Lib.own", inputs: {} }].map(
    (send) => ({ send, expect: {} }),
  ),
};

const { cases } = shippedSuite;

async function spoilingReply(adapter, request) {
  const reply = JSON.stringify(await adapter.handle(request));
  spoilWhatWasHanded();
  return reply;
}

test("a controller that writes into all that it is given changes nothing for the next run of its program", async () => {
  const adapter = createReferenceAdapter();
  const request = () => ({ id: 1, ...questionOf(READS_ITS_PROGRAM, READS_ITS_PROGRAM.steps)(adapter.hello) });
  const [first, second] = [await spoilingReply(adapter, request()), await spoilingReply(adapter, request())];
  const [started, ran, invoked] = JSON.parse(first).outcomes;
  expect(started.error ?? ran.error).toBeUndefined();
  expect(ran.records[0].value).toEqual({ module: { name: "App", labels: { tier: "high" } }, tags: { first: {} } });
  expect(invoked.value).toEqual([{ name: "Lib", labels: { tier: "low" } }, { limits: { most: {} } }]);
  expect(second).toBe(first);
});

// A run of the whole suite is the dearest thing that the tests do, so one serves both of these.
describe("the shipped suite", () => {
  let run: Result;
  beforeAll(async () => {
    const args = [join(currentBuild(), "telo-conform.js"), "--trace", "--reporter", "json"];
    run = await execa(process.execPath, args, { reject: false });
  }, 300_000);

  test("passes whole on the built reference", () => {
    const report = JSON.parse(run.stdout);
    expect(report.cases.filter(({ status }) => status !== "pass").map(({ id }) => id)).toEqual([]);
    expect([run.exitCode, report.summary.total, report.suite.digest]).toEqual([0, cases.length, shippedSuite.digest]);
  });

  test("gets the same replies backwards and shuffled, with all that was handed out spoilt", async () => {
    const [, ...answers] = run.stderr.match(/(?<=^< ).*/gm);
    const exchanges = run.stderr.match(/(?<=^> ).*/gm).map((request, index) => [request, answers[index]]);
    expect(exchanges.length).toBeGreaterThanOrEqual(cases.length);
    // What leaks from one case reaches many, so a sixth of the suite is run backwards, and a smaller share shuffled.
    const backwards = exchanges.filter((_, index) => index % 6 === 0).reverse();
    const share = { minLength: 300, maxLength: 300 };
    const [shuffled] = fc.sample(fc.shuffledSubarray(exchanges, share), { seed: 1, numRuns: 1 });
    const adapter = createReferenceAdapter();
    for (const [request, forwards] of [...backwards, ...shuffled]) {
      const reply = await spoilingReply(adapter, JSON.parse(request));
      if (reply !== forwards) expect(lasting(reply), request).toEqual(lasting(forwards));
    }
  }, 300_000);

  /** A reply without its random UUIDs and the times of the last hour, which log lines and `now()` tell. */
  function lasting(reply) {
    const isRecent = (milliseconds) => Math.abs(Date.now() - milliseconds) < 3_600_000;
    const masked = reply
      .replace(/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/g, "a random UUID")
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, (time) => (isRecent(Date.parse(time)) ? "now" : time))
      .replace(/(?<=")\d\d:\d\d:\d\d\.\d{3} /g, "now ")
      .replace(/\b\d{19}\b/g, (nanoseconds) => (isRecent(nanoseconds / 1e6) ? "0" : nanoseconds));
    return JSON.parse(masked);
  }
});

/** The paths at which something that a program's members and getters lead to can be changed. */
function openPartsOf(roots) {
  const paths = new Map(roots.map((root) => [root, root.constructor.name]));
  const open = [];
  for (const [part, path] of paths) {
    const isCollection = part instanceof Map || part instanceof Set;
    if (!Object.isFrozen(part) || (isCollection && !Object.hasOwn(part, "clear"))) open.push(path);
    const getters = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(part)))
      .filter(([name, { get }]) => get && name !== "__proto__" && name !== "provenance")
      .map(([name]) => [name, part[name]]);
    for (const [name, next] of isCollection ? part.entries() : [...Object.entries(part), ...getters]) {
      const isNew = typeof next === "object" && next !== null && !(next instanceof Uint8Array) && !paths.has(next);
      if (isNew) paths.set(next, `${path}.${name}`);
    }
  }
  return open;
}

test("a loaded program is frozen throughout", () => {
  const loader = new Loader();
  const programs = cases
    .filter((_, index) => index % 10 === 0)
    .map(({ files }) => new Map(Object.entries(files).map(([name, text]) => [`/case/${name}`, String(text)])))
    .flatMap((files) => loader.load("/case", memoryFiles(files)) ?? []);
  expect(programs.length).toBeGreaterThan(300);
  expect(openPartsOf([...programs, ...programs.flatMap(declarationsOf)]).slice(0, 20)).toEqual([]);
  expect(() => programs[0].imports.clear()).toThrow(TypeError);
});

// It is in this file because loading the suite again would take longer than the test does.
describe("the check command", () => {
  const loader = new Loader();
  const checker = new Checker();
  const kernel = new Kernel(checker);
  const foresight = new Foresight();
  const isError = ({ severity }) => severity === "error";
  const { hello } = createReferenceAdapter(checker, kernel, loader);

  /** The applications that the protocol's `check` passes, each once, of one case in four. */
  function* programs() {
    const seen = new Set();
    for (const subject of cases.filter((_, index) => index % 4 === 0)) {
      const refused = subject.steps
        .filter(({ send, expect }) => send.op === "check" && expect.reports?.some(isError))
        .map(({ send }) => send.file);
      const names = subject.steps.map(({ send }) => send.file).filter((name) => name && !refused.includes(name));
      if (names.length === 0) continue;
      const { files: written, env } = questionOf(subject, [])(hello);
      const bytes = (content) => (typeof content === "string" ? content : Buffer.from(content.base64, "base64"));
      const files = memoryFiles(
        new Map(Object.entries(written).map(([name, one]) => [join(FOLDER, name), bytes(one)])),
      );
      for (const name of new Set(names)) {
        const entry = loader.load(join(FOLDER, name), files);
        if (!entry?.isApplication || seen.has(entry)) continue;
        seen.add(entry);
        if (!checker.check(entry).some(isError)) yield { id: subject.id, entry, files, env };
      }
    }
  }

  /** Why a start fails, with controllers that do nothing. `asked` says that it wanted an answer of one. */
  async function refusals({ entry, files }, env) {
    let asked = false;
    const ask = () => {
      asked = true;
      throw new Error("no answer");
    };
    const idle = {
      create: () => ({ invoke() {}, call: ask, snapshot: () => new Proxy({}, { get: unlessThen, ownKeys: ask }) }),
    };
    const unlessThen = (_, key) => (key === "then" ? undefined : ask());
    const quiet = { write() {} };
    const importModule = async () => new Proxy({}, { get: (_, key) => (key === "then" ? undefined : idle) });
    const leaves = (error) =>
      error.causes.length > 0 ? error.causes.flatMap(leaves) : [`${error.code} ${error.message}`];
    const reasons = await kernel
      .start(entry, { files, env, cwd: FOLDER, stdout: quiet, stderr: quiet, importModule })
      .then(
        () => [],
        (error) => leaves(errorTree(error)),
      );
    return { reasons, asked };
  }

  /** Its supplies conflict only while a need's variables are unset. */
  const DEPENDS_ON_THE_ENVIRONMENT = "needs/shared-importers/no-field-against-absent";
  const NOT_FOR_FILES = /^ERR_NEED_(UNMET|OBSERVATION_INVALID) |it is not set, and has no default/;

  test("passes no program of the suite that is then refused for what its files decide", async () => {
    const [silent, needless, foreseen] = [[], [], []];
    for (const program of programs()) {
      const said = await foresight.check(program.entry, program.files);
      if (said.some(isError)) {
        foreseen.push(program.id);
        if ((await refusals(program, program.env)).reasons.length === 0) needless.push(program.id);
      } else if (!said.some(({ code, message }) => /NONDETERMINISTIC|with the default inputs/.test(code + message))) {
        const { reasons, asked } = await refusals(program, {});
        const isForFiles =
          !asked &&
          program.id !== DEPENDS_ON_THE_ENVIRONMENT &&
          reasons.length > 0 &&
          !reasons.some((one) => NOT_FOR_FILES.test(one));
        if (isForFiles) silent.push(`${program.id}: ${reasons}`);
      }
    }
    expect({ silent, needless }).toEqual({ silent: [], needless: [] });
    expect(foreseen.length).toBeGreaterThan(80);
  }, 120_000);
});
