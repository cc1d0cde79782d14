import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createReferenceAdapter } from "../adapters/reference/index.ts";
import { attemptAll, inProcess } from "../runtime/index.ts";
import { loadSuite } from "../suite/index.ts";
import { folderWith } from "../testing/folder.ts";
import { shippedSuite } from "../testing/shipped.ts";
import { runCampaign, SavedCases } from "./index.ts";
import { TOPICS } from "./topics/index.ts";

const adapter = createReferenceAdapter();
const reference = inProcess(adapter, { timeout: 20 });

/** The reference, with each outcome passed through `change`. */
function altered(change, capabilities = adapter.hello.capabilities) {
  const handle = async (request) => {
    const answer = await adapter.handle(request);
    return {
      ...answer,
      outcomes: answer.outcomes.map((outcome, index) => change(outcome, request.steps[index], request, index)),
    };
  };
  return inProcess({ hello: { ...adapter.hello, capabilities }, handle }, { timeout: 20 });
}

const rewritten = (value, change) => JSON.parse(JSON.stringify(value), (_, part) => change(part));
const campaign = (runtime, runs = 40) => runCampaign({ reference, runtime, seed: 1, runs });

async function failedIds(suite, runtime) {
  const { attempts } = await attemptAll({
    suite,
    cases: suite.cases,
    open: async () => runtime,
    jobs: 1,
    strict: false,
    persevere: true,
  });
  return [...attempts].flatMap(([{ id }, { failures }]) => (failures.length > 0 ? [id] : []));
}

test("every program is well formed, and the reference agrees with itself", async () => {
  const { compared, groups } = await campaign(reference, 200);
  expect(compared).toEqual({ schemas: 100, modules: 10, functions: 40, needs: 25, texts: 25 });
  expect([...groups]).toEqual([]);
});

test("programs cite only clauses that are a must", async () => {
  const musts = shippedSuite.clauses.filter(({ level }) => level === "must").map(({ id }) => id);
  const drafts = TOPICS.flatMap((topic) =>
    fc.sample(
      topic.drafts(() => true),
      { seed: 1, numRuns: 100 },
    ),
  );
  const cited = new Set(drafts.flatMap((draft) => draft.write("").clauses));
  expect([...cited].filter((id) => !musts.includes(id))).toEqual([]);
});

test.each([[["start"]], [["start", "cel", "functions", "needs", "texts"]], [["start", "check", "json", "types.url"]]])(
  "a runtime that declares only %j is sent nothing else",
  async (capabilities) => {
    const { compared } = await campaign(altered((outcome) => outcome, capabilities));
    expect(Object.values(compared).reduce((sum, count) => sum + count)).toBe(40);
  },
);

test("what the spec leaves open is no difference", async () => {
  const free = altered(({ error, diagnostics, ...outcome }, { op, inputs }) => {
    // A double 7 that was not sent comes from a default, which another runtime may read as an int.
    const isFromYaml = !/[:,[]7\b/.test(JSON.stringify(inputs));
    const reworded =
      error && rewritten(error, (part) => (part?.message ? { ...part, message: "other words", data: null } : part));
    return {
      ...rewritten(outcome, (part) => (part === 7 && isFromYaml ? { $telo: "int", value: "7" } : part)),
      ...(error && { error: op === "start" ? { causes: [reworded] } : reworded }),
      ...(diagnostics && {
        diagnostics: [
          { code: "STYLE", severity: "warning" },
          ...diagnostics.map(({ code, severity }) => ({ code, severity })),
        ],
      }),
    };
  });
  expect([...(await campaign(free, 160)).groups]).toEqual([]);
});

const FAULTS = {
  "accepts bad results": [
    (outcome) => (outcome.error?.code === "ERR_OUTPUT_INVALID" ? { value: {} } : outcome),
    "schemas",
  ],
  "mixes up contracts": [(outcome) => JSON.parse(JSON.stringify(outcome).replaceAll("seenBy", "mixedWith")), "modules"],
  "checks nothing": [(outcome) => (outcome.diagnostics ? { diagnostics: [] } : outcome), "functions"],
  "starts whatever is observed": [
    (outcome) => (JSON.stringify(outcome).includes("ERR_NEED_UNMET") ? {} : outcome),
    "needs",
  ],
  "loses a text's language": [
    (outcome) => rewritten(outcome, (part) => (part?.lang ? { ...part, lang: "und" } : part)),
    "texts",
  ],
  "remembers the call before": [
    (outcome, { op }, _, index) => (op === "invoke" && index === 5 ? { value: "stale" } : outcome),
    "schemas",
  ],
  "gives up on a map": [
    (outcome, _, { files }) => {
      if (JSON.stringify(files).includes("patternProperties")) throw new Error("no pattern is known here");
      return outcome;
    },
    "schemas",
  ],
};

describe.each(Object.entries(FAULTS))("a runtime that %s", (_, [change, topic]) => {
  test(`is found by ${topic}, and each saved case passes on the reference and fails on it`, async () => {
    const runtime = altered(change);
    const { groups } = await campaign(runtime);
    expect([...groups].map((group) => group.topic)).toContain(topic);
    const folder = folderWith({});
    new SavedCases(folder, 1).update(groups);
    const suite = await loadSuite(folder);
    expect(await failedIds(suite, reference)).toEqual([]);
    const failed = (await failedIds(suite, runtime)).filter((id) => id.endsWith("/difference"));
    expect(failed).toHaveLength(groups.size);
  });
});

test("one cause is one group, shrunk to the choice that shows it", async () => {
  const { groups } = await campaign(altered(FAULTS["gives up on a map"][0]), 20);
  expect([...groups]).toMatchObject([{ traits: ["within=pattern"], symptoms: ["gives no answer (fault)"] }]);
  expect([...groups][0].count).toBeGreaterThan(1);
});

test("a group's file goes when it joins another, unless somebody has edited it", async () => {
  const [kept, edited, joined] = (await campaign(altered(FAULTS["checks nothing"][0]), 80)).groups;
  const folder = folderWith({});
  const saved = new SavedCases(folder, 1);
  saved.update(new Set([kept, edited, joined]));
  writeFileSync(saved.fileOf(edited), "mine");
  saved.update(new Set([kept]));
  new SavedCases(folder, 2).update(new Set([edited]));
  expect(readdirSync(folder)).toHaveLength(2);
  expect(readFileSync(saved.fileOf(edited), "utf8")).toBe("mine");
});
