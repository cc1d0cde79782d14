import { expect, test } from "vitest";
import { cellText } from "./comparison.ts";
import { COMPARISON_FORMATS, compareReports, hasRegressed } from "./index.ts";

const HOSTILE = "<img src=x>\u001b[2J | [a](http://x)\n::error::x";
const failed = (kind, status = kind) => ({ status, failure: { kind, signature: HOSTILE, actual: HOSTILE } });
const PASS = { status: "pass" };

/** Each case's clause is named by its first letter. */
function source(version, outcomes, digest = "d") {
  const cases = Object.entries(outcomes).map(([id, rest]) => ({
    id,
    title: id,
    clauses: [id[0]],
    level: "must",
    ...rest,
  }));
  const clauses = [..."abc"].map((id) => ({
    id,
    document: "contract",
    section: id === "a" ? "10" : "9",
    level: "must",
    summary: id,
  }));
  const report = {
    runtime: { name: "kernel", version },
    suite: { digest },
    summary: { total: cases.length },
    clauses,
    cases,
  };
  return { file: `${version}-${digest}.json`, report };
}
const changesOf = ({ changes }) =>
  Object.fromEntries([...changes].map(([change, cases]) => [change, cases.map(({ id }) => id)]));

test("a cell counts each outcome, and a case that was fixed does not hide one that broke", () => {
  const comparison = compareReports(
    [source("1", { a1: PASS, a2: failed("fail"), b1: PASS }), source("2", { a1: failed("error"), a2: PASS, b1: PASS })],
    false,
  );
  expect(comparison.rows.map(({ id, cells }) => [id, ...cells.map(cellText)])).toEqual([
    ["a", "1 fail, 1 pass", "1 error, 1 pass"],
  ]);
  expect(comparison.omitted).toBe(1);
  expect(changesOf(comparison.transitions[0])).toEqual({ fixed: ["a2"], broke: ["a1"] });
  expect(hasRegressed(comparison)).toBe(true);
});

test.each([
  ["a baseline hides nothing", PASS, failed("fail", "known"), true],
  ["a lost capability breaks a case", PASS, failed("unsupported"), true],
  ["so does a new exemption", PASS, { status: "exempt" }, true],
  ["a failure put into a baseline has not broken", failed("fail"), failed("fail", "known"), false],
  ["a reading does not gate", PASS, { ...failed("fail", "advisory"), level: "reading" }, false],
])("%s", (_, before, after, regressed) => {
  expect(hasRegressed(compareReports([source("1", { a1: before }), source("2", { a1: after })], false))).toBe(
    regressed,
  );
});

test.each([
  [failed("fail"), PASS, "fixed"],
  [failed("error"), PASS, "fixed"],
  [failed("unsupported", "known"), PASS, "newly run and passing"],
  [{ status: "exempt" }, failed("fail"), "newly run and failing"],
  [failed("fail"), failed("error"), "began to crash"],
  [failed("error"), failed("fail"), "failing otherwise"],
  [failed("fail"), { status: "fail", failure: { kind: "fail", signature: "another" } }, "failing otherwise"],
  [PASS, failed("unsupported", "advisory"), "stopped running"],
  [failed("fail"), { status: "exempt" }, "no longer tried"],
])("change %# is listed, and its clause is shown", (before, after, change) => {
  const { rows, transitions } = compareReports([source("1", { a1: before }), source("2", { a1: after })], false);
  expect([rows.length, changesOf(transitions[0])]).toEqual([1, { [change]: ["a1"] }]);
});

test("each report is set against the one before it, on the cases that both ran", () => {
  const sources = [
    source("1", { a1: PASS, b1: PASS }),
    source("1", { a1: failed("fail") }, "e"),
    source("2", { a1: PASS }, "e"),
  ];
  const { columns, rows, transitions } = compareReports(sources, true);
  expect(columns.map(({ name }) => name)).toEqual(["kernel 1 (1-d.json)", "kernel 1 (1-e.json)", "kernel 2"]);
  expect(rows.map(({ id, cells }) => [id, ...cells.map(cellText)])).toEqual([
    ["b", "1 pass", "not run", "not run"],
    ["a", "1 pass", "1 fail", "1 pass"],
  ]);
  expect(transitions.map((each) => [changesOf(each), each.notes.length])).toEqual([
    [{ broke: ["a1"] }, 2],
    [{ fixed: ["a1"] }, 0],
  ]);
  expect(compareReports(sources, false)).toMatchObject({ rows: [{ id: "a" }], omitted: 0 });
});

test.each([...COMPARISON_FORMATS])("%s tells what changed, and keeps a runtime's text inert", async (name, load) => {
  const sources = [source("1", { a1: PASS, b1: failed("fail") }), source(HOSTILE, { a1: failed("fail"), b1: PASS })];
  const text = (await load())(compareReports(sources, false), {});
  for (const part of ["1 fixed", "1 broke", "a1", "b1", "1 pass", "1 fail"]) expect(text).toContain(part);
  expect(text).not.toContain("\u001b");
  expect(text).not.toMatch(name === "pretty" ? /^::/m : /^::|<img/m);
});

test("a long list is cut short, unless all is asked for", async () => {
  const many = (outcome) => Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`a${index}`, outcome]));
  const sources = [source("1", many(failed("fail"))), source("2", many(PASS))];
  const pretty = await COMPARISON_FORMATS.get("pretty")();
  expect(pretty(compareReports(sources, false), {})).toContain("And 10 more cases");
  expect(pretty(compareReports(sources, true), {})).toContain("fixed  a59");
});
