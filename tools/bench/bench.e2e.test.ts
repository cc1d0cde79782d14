import { expect, test } from "vitest";
import { COMMAND } from "../../harness/testing/command.ts";
import { folderWith } from "../../harness/testing/folder.ts";
import { boundCalls, evaluations, linked, payload } from "./inputs/applications.ts";
import { catalog, extendsChain, functions, needs, nestedSets } from "./inputs/modules.ts";
import { cases } from "./inputs/suites.ts";
import { checksClean } from "./rows/check.ts";
import { executes } from "./rows/exec.ts";
import { passes } from "./rows/suite.ts";
import { measuredLine, withParts } from "./table.ts";
import { Workbench } from "./workbench.ts";

const bench = new Workbench(folderWith(), COMMAND);

test.each([
  ["functions", functions(10), "Self.step8(amount)", "Self.step8('x')"],
  ["needs", needs(15), "resources.store4.host", "resources.store4.port"],
  ["catalog", catalog(20), "Półka 19", "Półka {$other}"],
  ["extends", extendsChain(10), "name: last }", "name: last }\nfield0: 1"],
  ["sets", nestedSets(10), 'text: "Shelf 9"', 'text: "Shelf 0"'],
  ["linked", linked(10), "next: !ref link8", "next: !ref nobody"],
])("the %s input checks clean, and not with a fault at its far end", (_, files, from, to) => {
  expect(checksClean(bench, files)).not.toThrow();
  const entry = "part0.yaml" in files ? "part2.yaml" : "telo.yaml";
  const faulty = { ...files, [entry]: files[entry].replace(from, to) };
  expect(() => bench.ours(["check", entry], { cwd: bench.folder(faulty), status: 1 })).not.toThrow();
});

test.each([
  ["linked", linked(7)],
  ["bound calls", boundCalls(7)],
  ["payload", payload(7)],
  ["function", evaluations(7, true)],
])("the %s application gives its size as its result", (_, files) => {
  expect(executes(bench, files, 7)).not.toThrow();
});

test("the generated cases pass", () => {
  expect(passes(bench, ["--cases", bench.folder(cases(50))], 50)).not.toThrow();
});

test("work that was not done gives no figure", () => {
  expect(executes(bench, linked(6), 7)).toThrow();
  expect(checksClean(bench, {})).toThrow("status 2");
});

test.each([
  [{ faster: 3 }, "yes"],
  [{ faster: 5 }, "**no**"],
  [{ starts: 5 }, "**no**"],
  [{ starts: 50, megabytes: 300 }, "**no**"],
  [{ growth: 12 }, "**no**"],
])("the goal %j is met: %s", (goal, met) => {
  const figures = { start: 10, ours: { milliseconds: 100, peaks: [310] }, against: { milliseconds: 400, peaks: [20] } };
  expect(measuredLine({ id: "row", goal }, { work: "work" }, figures).endsWith(`| ${met} |`)).toBe(true);
});

test("the suite's goal is for 3,000 cases, however many it has", () => {
  const figures = { start: 10, ours: { milliseconds: 900 } };
  const line = (cases) => measuredLine({ id: "row", goal: { starts: 50 } }, { work: "work", cases }, figures);
  expect(line(6000)).toMatch(/\| 45 per 3,000 cases \|.* yes \|$/);
  expect(line(3000)).toMatch(/\| 90 per 3,000 cases \|.* \*\*no\*\* \|$/);
});

test("each part replaces only what is between its markers", () => {
  const part = (name, text) => `<!-- bench:${name} -->\n\n${text}\n\n<!-- bench:end -->`;
  const page = (one, two) => `a\n${part("one", one)}\nb\n${part("two", two)}\nc`;
  expect(withParts(page("old", "old"), { one: "$& new", two: "newer" })).toBe(page("$& new", "newer"));
});
