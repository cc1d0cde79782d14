import { expect, test } from "vitest";
import { checklist } from "./checklist.ts";
import { factsOf } from "./explain.ts";
import { REPORTERS } from "./index.ts";

const HOSTILE =
  '<script>&amp;]]>"\u001b[2J\u009b\u0000\r\u202e\ud800\n::error::pwned\n  ::stop-commands::x ##[warning]x\n```\n[link](http://x) @team |%0A';
const clause = (id, item, mustCases) => ({
  id,
  document: "contract",
  section: "4",
  level: "must",
  summary: "A rule.",
  checklist: [item],
  mustCases,
});
const result = (id, status, clauses, extra = {}) => ({
  id,
  index: 0,
  title: "Title",
  clauses,
  level: "must",
  file: "cases/a.yaml",
  line: 3,
  status,
  ...extra,
});
const failure = (kind) => ({
  failure: { kind, signature: "s", step: 1, action: "stop", expected: "success", actual: HOSTILE, stderr: HOSTILE },
  rerun: "telo-conform --filter a",
});
const report = {
  format: 1,
  ok: false,
  problems: [],
  runtime: { name: HOSTILE, version: HOSTILE, capabilities: [] },
  suite: { digest: "", size: 7 },
  selection: { filter: [], clause: [], size: 6 },
  summary: { total: 6, pass: 2, fail: 1, error: 1, unsupported: 1, known: 1, exempt: 0, advisory: 0 },
  clauses: [
    clause("met", 1, 1),
    clause("rare", 2, 1),
    clause("often", 2, 2),
    clause("partial", 3, 2),
    clause("lacking", 4, 1),
    clause("known", 5, 1),
  ],
  cases: [
    result("a/passes", "pass", ["met"]),
    result("a/fails", "fail", ["rare", "often"], failure("fail")),
    result("a/crashes", "error", ["often"], failure("error")),
    result("b/passes", "pass", ["partial"]),
    result("b/lacks", "unsupported", ["lacking"], {
      failure: { kind: "unsupported", signature: "", expected: "", actual: "not declared: cel" },
    }),
    result("b/known", "known", ["known"], failure("fail")),
  ],
};
const render = async (name) => (await REPORTERS.get(name)())(structuredClone(report), { checklist: true });

test.each([...REPORTERS.keys()])("%s passes on no control character or CI command", async (name) => {
  const text = await render(name);
  expect(text).not.toMatch(/[^\P{Cc}\n\t]|\p{Surrogate}|\u202e|##\[/u);
  expect(text).not.toMatch(/^\s*::(error::|stop-commands)/m);
});

test("json loses nothing", async () => {
  expect(JSON.parse(await render("json"))).toEqual(report);
});

test("pretty shows a few failures whole, and only counts what is known", async () => {
  const text = await render("pretty");
  expect(text).toMatch(
    /fail a\/fails\n.*\n +clause +rare \(contract §4\): A rule\.[\s\S]*rerun +telo-conform --filter a/,
  );
  expect(text).not.toContain("b/known");
});

test("a value that differs in several places is shown under its step once", () => {
  const [first, further] = ["at .a", "at .b"].map((actual) => ({ ...failure("fail").failure, actual, stderr: "" }));
  const facts = factsOf(result("a/b", "fail", [], { failure: first, otherFailures: [further, { ...first, step: 2 }] }));
  expect(facts.filter(([label]) => label === "actual").map(([, text]) => text)).toEqual(["at .a\nat .b", "at .a"]);
});

test("pretty names a known failure that now only lacks a capability", async () => {
  const cases = report.cases.map((each) =>
    each.id === "b/lacks" ? { ...each, change: { kind: "changed-failure", was: "fail step 2 succeeds" } } : each,
  );
  expect(await render("pretty")).not.toContain("b/lacks");
  expect((await REPORTERS.get("pretty")())({ ...report, cases }, {})).toMatch(/b\/lacks\n[\s\S]*not declared: cel/);
});

test("junit fails what gates, and escapes markup", async () => {
  const text = await render("junit");
  expect(text).toMatch(/<testsuites [^>]*tests="6" failures="2" errors="1" time="0">/);
  expect(text.match(/<test(suites?|case) (?![^>]* time="0")/g)).toBeNull();
  expect(text).toContain("&lt;script&gt;&amp;amp;]]&gt;");
  expect(new Set(text.match(/<\w+/g))).toEqual(
    new Set(["<testsuites", "<testsuite", "<testcase", "<failure", "<error", "<skipped"]),
  );
});

test("markdown has a runtime's text only escaped, or in a fence that it cannot close", async () => {
  const outside = (await render("markdown")).replace(/^````text\n[\s\S]*?\n````$/gm, "");
  expect(outside).not.toMatch(/<script|\[link\]|@team|```|http:/);
  expect(outside).toContain("### 2 cases: s");
});

test("github writes one command for the run, and one for each cause", async () => {
  const lines = (await render("github")).trimEnd().split("\n");
  expect(lines).toHaveLength(2);
  expect(lines[1]).toMatch(/^::error title=2 cases%3A s::clauses +often, rare%0A.*%250A/);
});

test("a badge of a partial or failing run is not green", async () => {
  expect(await render("badge")).toMatch(/2\/6 \(partial\)[\s\S]*#c0392b/);
});

test("an item of the checklist is met only when all its cases ran and passed", () => {
  expect(
    checklist(report)
      .slice(0, 6)
      .map(({ state }) => state),
  ).toEqual(["met", "broken", "partly met", "not run", "broken", "not run"]);
  expect(checklist(report)).toHaveLength(14);
});
