// Faults of the kernel and of the adapter, and runtimes that have none.
import { describe, expect, test } from "vitest";
import { GENERAL } from "../../tools/variants/legal/general.ts";
import { adapterOf, behindProxy } from "../../tools/variants/variant.ts";
import { createReferenceAdapter } from "../adapters/reference/index.ts";
import { CAPABILITIES } from "../protocol/index.ts";
import { inProcess } from "../runtime/index.ts";
import { loadChecks } from "./checks.ts";
import { diagnose } from "./index.ts";

const reference = createReferenceAdapter();
const replies = new Map();
/** A proxy leaves most requests as they are, so the reference answers each only once. */
const remembering = {
  hello: reference.hello,
  async handle({ id, ...request }) {
    const key = JSON.stringify(request);
    if (!replies.has(key)) replies.set(key, await reference.handle({ id, ...request }));
    return { ...replies.get(key), id };
  },
};

async function examined(changes) {
  const variant = { name: "variant", ...changes };
  const adapter = variant.patches || variant.rule ? await adapterOf(variant) : behindProxy(variant, remembering);
  const { healthy, text } = await diagnose(async () => inProcess(adapter, { timeout: 10 }));
  const closing = text.split("\n\n").at(-1).replaceAll("\n  ", " ");
  return { healthy, text, closing, faults: text.match(/(?<=^ {2}FAULT {3}).*/gm) ?? [] };
}

const only = (...kept) => ({ lacks: CAPABILITIES.filter((name) => !kept.includes(name)) });
const rewriting = (change) => ({
  request: (request) => {
    const files = Object.entries(request.files).map(([name, text]) => [
      name,
      name.endsWith("yaml") ? change(text) : text,
    ]);
    return { ...request, files: Object.fromEntries(files) };
  },
});

describe("a sound runtime", () => {
  test("gets a line for each topic, and has nothing left untested", async () => {
    const { healthy, text, closing } = await examined({});
    expect(healthy).toBe(true);
    expect(text.match(/^ {2}ok/gm)).toHaveLength(new Set(loadChecks().map(({ topic }) => topic)).size + 5);
    expect(closing).toMatch(/^The adapter and the probes are sound[^\n]*\n$/);
  });

  test.each(GENERAL)("may differ from the reference as $name does", async (variant) => {
    expect((await examined(variant)).faults).toEqual([]);
  });

  test("with a checker alone hears nothing of its probes but that they were not tested", async () => {
    const { healthy, text, closing } = await examined(only("check"));
    expect([healthy, text.includes("ok      YAML"), text.includes("Probes (")]).toEqual([true, true, false]);
    expect(closing).toMatch(/^The adapter is sound.*\nNot tested, for want of a capability: .*Echo/);
  });

  test("with `start` alone has the probes tested that it needs", async () => {
    const { healthy, text, closing } = await examined(only("start"));
    expect(healthy).toBe(true);
    expect(text.split("Probes (")[1].match(/(?<=ok {6})\w+/g)).toEqual([
      "Echo",
      "Constant",
      "Throw",
      "Hold",
      "HoldProvider",
    ]);
    expect(closing).toMatch(/for want of a capability: .*Evaluate.*; part of .*Hold/);
  });

  test("is told which capability a skipped part needs", async () => {
    const { closing } = await examined({ lacks: ["scopes"] });
    expect(closing).toContain("capability: Scopes; part of Hold, HoldProvider, Steps.\nNot declared: scopes.");
  });
});

describe("a fault of the kernel", () => {
  const IN_THE_KERNEL = /^Mend this first, in the kernel: /;

  test("that exports no kind is not laid on the adapter", async () => {
    const { faults, closing } = await examined(rewriting((text) => text.replace(/kinds: \[.*?\]/, "kinds: []")));
    expect(faults).toEqual([expect.stringMatching(/^Kinds: .*`exports.kinds`[^(]*$/)]);
    expect(closing).toMatch(IN_THE_KERNEL);
    expect(closing).toMatch(/Not tested until that is mended: .*Echo/);
  });

  test("that reads YAML 1.1 is its only fault", async () => {
    const { healthy, faults, closing } = await examined({
      patches: {
        "reference/manifest/yaml-reader.ts": { "new Composer({": 'new Composer({ version: "1.1",' },
      },
    });
    expect([healthy, faults]).toEqual([false, [expect.stringMatching(/^YAML: Scalars/)]]);
    expect(closing).toMatch(IN_THE_KERNEL);
  });

  test.each([
    ["Modules", /^include:.*/m],
    ["Modules", /^lifecycle:.*/m],
    ["References", /, resources: \[inner\]/],
    ["Shapes", /\$ref: "telo:\/\/Self\/\w+"/],
    ["Inheritance", /^base:.*/m],
    ["Templates", /^result:.*/m],
    ["Expressions", /x-telo-eval: compile/g],
    ["Expressions", /x-telo-eval: accessor/],
    ["Variables", /^secrets:.*/m],
    ["Targets and step bodies", /, retry: \{.*?\}/],
    ["Rules", /, x-telo-referrer-rules: \[.*?\]/],
    ["Need types", /^kind: Telo\.NeedType$/m],
  ])("is named under %s when it overlooks %s", async (topic, overlooked) => {
    const { faults, closing } = await examined(rewriting((text) => text.replace(overlooked, "")));
    expect(faults[0]).toMatch(new RegExp(`^${topic}: `));
    expect(closing).toMatch(IN_THE_KERNEL);
  });

  test.each([
    [/, x-telo-scope: "\/\w+"/, "the probes Hold and HoldProvider or the kernel"],
    [/!include-text /, "the kernel or the adapter"],
  ])("that overlooks %s could be another's, and is said to be in %s", async (overlooked, places) => {
    const { closing } = await examined(rewriting((text) => text.replace(overlooked, "")));
    expect(closing).toContain(`Mend this first, in ${places}: `);
  });

  test("in a rule of the contract is left to the suite", async () => {
    const { healthy } = await examined(rewriting((text) => text.replace(/^(input|output)Type:.*/gm, "")));
    expect(healthy).toBe(true);
  });
});

const reviving = (reviver) => ({ outcome: (outcome) => JSON.parse(JSON.stringify(outcome), reviver) });

test.each([
  ["a probeUrl that leads nowhere", rewriting((text) => text.replaceAll("probes.mjs", "absent.mjs")), /^Controllers/],
  ["no environment", { request: (request) => ({ ...request, env: {} }) }, /^Requests: .*`env`/],
  [
    "its own environment",
    { request: (request) => ({ ...request, env: { PATH: "/bin", ...request.env } }) },
    /^Requests/,
  ],
  ["no records", { outcome: ({ records, ...outcome }) => outcome }, /^Records/],
  ["no spans", { outcome: ({ spans, ...outcome }) => outcome }, /^Records: .*span/],
  ["no causes", reviving((key, value) => (key === "causes" ? [] : value)), /^Errors/],
  ["ints as doubles", reviving((_, value) => (value?.$telo === "int" ? Number(value.value) : value)), /^Typed frames/],
])("an adapter that gives %s is the first to be mended", async (_, variant, fault) => {
  const { faults, closing } = await examined(variant);
  expect(faults).toContainEqual(expect.stringMatching(fault));
  expect(closing).toMatch(/^Mend this first, in the adapter/);
});

test("where the logs are lost, it could be the probe, the adapter or the kernel", async () => {
  const { faults } = await examined({ outcome: ({ logs, ...outcome }) => outcome });
  expect(faults).toEqual([expect.stringMatching(/^Log: .*\(in the probe Log, the adapter or the kernel\)$/)]);
});

test("the checks have distinct ids, and no key that is a typo", () => {
  const written = loadChecks().map(({ written }) => written);
  const ids = written.flatMap(({ id }) => id ?? []);
  expect(ids).toEqual([...new Set(ids)]);
  const keys = `after application cwd env exported files id kinds library mayLack only or recordsOnly requires resources
    sorted steps title without`;
  expect([...new Set(written.flatMap(Object.keys))].sort()).toEqual(keys.split(/\s+/));
});
