import { beforeEach, expect, test, vi } from "vitest";
import { Checker, RULES } from "../../../reference/checker/index.ts";
import { settleTexts } from "../../../reference/kernel/configuring/texts.ts";
import { Kernel } from "../../../reference/kernel/index.ts";
import { kindSignature, reachOf } from "../../../reference/meaning/index.ts";
import { TEXT_RULES } from "../../../reference/texts/rules/index.ts";
import { inProcess, runSuite } from "../../runtime/index.ts";
import { loadSuite } from "../../suite/index.ts";
import { Redactor } from "../../verdict/index.ts";
import { createReferenceAdapter } from "./index.ts";

// The reference with its texts taken out: it judges none, and hands a controller what was written.
vi.mock("../../../reference/kernel/configuring/texts.ts");
beforeEach(() => void vi.mocked(settleTexts).mockImplementation((cell) => cell.values));
const OTHER_RULES = RULES.filter((rule) => !TEXT_RULES.includes(rule));

const refusesTexts = {
  clauses: ["contract.texts.unsupported-runtime"],
  code: "UNSUPPORTED_MANIFEST_FEATURE",
  twin: "ERR_UNSUPPORTED_MANIFEST_FEATURE",
  of: "resource",
  check({ kind, place }) {
    const schemas = kind ? [kind.schema, ...kindSignature(kind).parameters.map(({ schema }) => schema)] : [];
    return schemas.some((schema) => reachOf(schema).any) ? [{ place, message: "texts are not supported" }] : [];
  },
};

const suite = await loadSuite(new URL("../../../cases/texts", import.meta.url).pathname);
const forSuchRuntimes = suite.cases.filter(({ without }) => without?.capability === "texts").map(({ id }) => id);

function run(guards, { declaresTexts }, filter = []) {
  const checker = new Checker(OTHER_RULES);
  const adapter = createReferenceAdapter(checker, new Kernel(checker, [...OTHER_RULES, ...guards]));
  const capabilities = adapter.hello.capabilities.filter((name) => declaresTexts || !name.startsWith("texts"));
  const runtime = inProcess({ ...adapter, hello: { ...adapter.hello, capabilities } }, { timeout: 10 });
  const options = { jobs: 1, strict: false, redactor: new Redactor({}), rerun: (id) => id };
  return runSuite({ suite, selection: { filter }, open: async () => runtime, ...options });
}

const idsWith = (report, status) => report.cases.filter((one) => one.status === status).map(({ id }) => id);

test("a runtime that refuses texts passes the cases written for it, and is exempt from the rest", async () => {
  const report = await run([refusesTexts], { declaresTexts: false });
  expect(forSuchRuntimes.length).toBeGreaterThanOrEqual(5);
  expect(idsWith(report, "pass")).toEqual(forSuchRuntimes);
  expect(idsWith(report, "exempt")).toHaveLength(suite.cases.length - forSuchRuntimes.length);
  expect(report.ok).toBe(true);
});

test("one that hands over a raw message misses each of them", async () => {
  const report = await run([], { declaresTexts: false });
  expect(idsWith(report, "advisory")).toEqual(["texts/unsupported/catalog-set"]);
  expect(idsWith(report, "fail")).toEqual(forSuchRuntimes.filter((id) => !id.endsWith("/catalog-set")));
  expect(report.ok).toBe(false);
});

test("and fails too if it claims to build records", async () => {
  const report = await run([], { declaresTexts: true }, ["texts/unsupported/text-field"]);
  expect(report.cases).toMatchObject([{ status: "fail" }]);
});
