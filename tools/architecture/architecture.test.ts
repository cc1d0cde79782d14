import { posix } from "node:path";
import { describe, expect, test } from "vitest";
import { declarationsIn, onCycles, sourceOf, sourcesIn, stateIn } from "./sources.ts";

/** Each part of reference/ imports only from itself and from those before it. */
const LAYERS = [
  ...["values", "schema", "cel", "message", "logging", "manifest"],
  ...["meaning", "rule.ts"],
  ...["base", "contract", "texts", "functions", "needs"],
  "checker",
  ...["state", "teardown", "evaluating", "dispatching", "configuring", "controllers", "creating", "loading"].map(
    (job) => `kernel/${job}`,
  ),
  "kernel",
];

/** The adapter, the three commands that offer the reference itself, and two test doubles built on it. */
const USES_REFERENCE =
  /^harness\/(adapters\/reference\/|cli\/(check|check-text|credentials|exec|exec-host|functions|manifests)\.ts|adapters\/telo-node\/double\/|doctor\/testing\/)/;

const reference = sourcesIn("reference");
const edgesOf = (sources) => sources.flatMap(({ file, imports }) => imports.map((to) => ({ from: file, ...to })));
const said = (edges) => edges.map(({ from, file }) => `${from} imports ${file}`);

function wrongWay(sources) {
  const layerOf = (file) => LAYERS.findIndex((layer) => `${file}/`.startsWith(`reference/${layer}/`));
  return said(edgesOf(sources).filter(({ from, file }) => layerOf(file) < 0 || layerOf(file) > layerOf(from)));
}

describe("the reference", () => {
  test("imports only from the layers beneath, types included", () => {
    expect(wrongWay(reference)).toEqual([]);
  });

  test("reaches into another top folder only through an index", () => {
    const topOf = (file) => file.split("/")[1];
    const crossing = edgesOf(reference).filter(({ from, file }) => topOf(from) !== topOf(file));
    expect(said(crossing.filter(({ file }) => !/\/(index|rule|testing)\.ts$/.test(file)))).toEqual([]);
  });

  test("has no folder on an import cycle", () => {
    expect(onCycles(edgesOf(reference).map(({ from, file }) => [posix.dirname(from), posix.dirname(file)]))).toEqual(
      [],
    );
  });

  test("has at most six files on an import cycle, types aside", () => {
    const ofValues = edgesOf(reference).filter(({ isTypeOnly }) => !isTypeOnly);
    const files = onCycles(ofValues.map(({ from, file }) => [from, file]));
    expect(files.length, files.join("\n")).toBeLessThanOrEqual(6);
  });

  test("keeps no state in a file: use `derived`, or an object that a caller creates", () => {
    expect(reference.flatMap((source) => stateIn(source).map((text) => `${source.file}: ${text}`))).toEqual([]);
  });

  test("declares each exported name once", () => {
    const declared = reference.flatMap((source) =>
      declarationsIn(source).map((one) => ({ ...one, file: source.file })),
    );
    const homes = new Map(declared.filter(({ isExported }) => isExported).map(({ name, file }) => [name, file]));
    const repeats = declared.filter(({ name, file }) => (homes.get(name) ?? file) !== file);
    expect(repeats.map(({ name, file }) => `${name}, in ${file} and ${homes.get(name)}`)).toEqual([]);
  });

  test("builds a twin's code from a static one in one place", () => {
    expect(reference.filter(({ tree }) => /ERR_(\$\{|" \+)/.test(tree.text)).map(({ file }) => file)).toEqual([
      "reference/rule.ts",
    ]);
  });
});

test("the harness and the reporters use no tool, and the reference only as a runtime", () => {
  const isRefused = ({ from, file }) =>
    file.startsWith("tools/") || (file.startsWith("reference/") && !USES_REFERENCE.test(from));
  expect(said(edgesOf(["harness", "reporters"].flatMap(sourcesIn)).filter(isRefused))).toEqual([]);
});

describe("these checks notice", () => {
  test.each([
    ["reference/meaning/a.ts", 'import type { Rule } from "../rule.ts";'],
    ["reference/base/a.ts", 'export * from "../needs/index.ts";'],
    ["reference/kernel/state/a.ts", 'const later = () => import("../creating/creation.ts");'],
    ["reference/kernel/a.ts", 'import "../../harness/package.ts";'],
    ["reference/unlisted/a.ts", 'import "../values/index.ts";'],
  ])("%s with %s", (file, text) => {
    expect(wrongWay([sourceOf(file, text)])).toHaveLength(1);
  });

  test.each([
    "let depth = 0;",
    "const seen = new WeakMap();",
    "export const parse = memoize(9, read);",
    "const queue = []; function add(one) { queue.push(one); }",
    "const box = { count: 0 }; const next = () => box.count++;",
    "const table = {}; function note(key) { table[key] ??= 1; }",
    "class Module { static count = 0; }",
  ])("the state in %s", (text) => {
    expect(stateIn(sourceOf("a.ts", text))).toHaveLength(1);
  });

  test("a cycle", () => {
    expect(onCycles(["ab", "bc", "cb", "cd", "dd"].map((edge) => [...edge]))).toEqual(["b", "c"]);
  });
});
