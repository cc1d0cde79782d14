// biome-ignore-all lint/suspicious/noTemplateCurlyInString: manifests write holes so
import { describe, expect, test } from "vitest";
import { app, diagnose, KIT, type Manifests } from "./testing.ts";

const saw = (fields: string) => app("", `kind: Kit.Tool\nmetadata: { name: saw }\n${fields}\n`);
const marked = (files: Manifests) =>
  diagnose(files)
    .filter(({ severity }) => severity === "error")
    .map(({ line, lineText, column, length }) => `${line}: ${lineText.slice(column - 1, column - 1 + length)}`);

test.each([
  ["a value", "size: many", "8: many"],
  ["a key that is not allowed", "sise: 1", "8: sise"],
  ["a plain expression", "any: !cel 1 + nope", "8: nope"],
  ["a quoted one", 'any: !cel "module.nam + 1"', "8: nam"],
  ["one with escapes", 'any: !cel "\\"a\\" + \\"b\\" + nope"', "8: nope"],
  ["one with doubled quotes", "any: !cel '''a'' + nope'", "8: nope"],
  ["a folded one", "any: !cel >-\n  1 +\n  2 +\n  nope", "11: nope"],
  ["a hole", 'any: !interpolate "a ${{ 1 }} ${{ nope }}"', "8: nope"],
  ["an untagged hole", 'any: "${{ nope }}"', "8: nope"],
])("the mark is on %s", (_, fields, expected) => {
  expect(marked(saw(fields))).toEqual([expected]);
});

describe.each<[string, (text: string) => string, number]>([
  ["a byte order mark", (text) => `\uFEFF${text}`, 0],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n"), 0],
  ["comments", (text) => `# Żółć\n${text.replaceAll("---\n", "--- # next\n")}# the end`, 1],
  ["a leading document marker", (text) => `%YAML 1.2\n---\n${text}`, 2],
  ["empty documents", (text) => `---\n---\n${text}---\n# nothing\n---\n...\n`, 2],
  ["trailing spaces", (text) => text.replaceAll("\n", "  \n"), 0],
])("a file with %s", (_, save, linesAdded) => {
  const saved = (fields: string) => ({ "kit.yaml": save(KIT), "telo.yaml": save(String(saw(fields)["telo.yaml"])) });
  test("is clean", () => expect(diagnose(saved("size: !cel 1 + 1"))).toEqual([]));
  test("has its mistake in the same place", () => {
    expect(marked(saved("size: !cel >-\n  1 +\n  nope"))).toEqual([`${10 + linesAdded}: nope`]);
  });
});

test("an alias stands for its anchor, tags included", () => {
  expect(diagnose(saw("size: &two !cel 1 + 1\nany: *two"))).toEqual([]);
  expect(diagnose(saw("label: &word a\nsize: *word"))).toMatchObject([{ code: "SCHEMA_VIOLATION", line: 9 }]);
});

test.each([
  ["a mistyped tag", saw("any: !cell 1"), { message: "there is no tag !cell", suggestion: "!cel", line: 8 }],
  ["a tag on a list", saw("any: !cel [1]"), { message: expect.stringContaining("put the text in quotes"), line: 8 }],
  ["a repeated key", saw("size: 1\nsize: 2"), { message: "the key 'size' is repeated", line: 9 }],
  ["a repeated key in quotes", saw('size: 1\n"size": 2'), { message: "the key 'size' is repeated", line: 9 }],
  ["a no-break space", saw("size:\u00a01\nlabel: a"), { message: expect.stringContaining("no-break"), line: 8 }],
  ["an empty file", { "telo.yaml": "" }, { message: expect.stringContaining("is empty"), line: 1 }],
  ["a file of comments", { "telo.yaml": "# soon\n---\n" }, { message: expect.stringContaining("is empty") }],
])("%s is named as the cause", (_, files, expected) => {
  expect(diagnose(files)).toMatchObject([{ code: "MANIFEST_PARSE_FAILED", ...expected }]);
});

test.each([
  ["{ properties: { a: { x-telo-value-schema-from: no } } }", "inputType.properties.a.x-telo-value-schema-from"],
  [
    "{ kind: Telo.JsonSchema, schema: { properties: { a: { x-telo-value-schema-from: no } } } }",
    "inputType.schema.properties.a.x-telo-value-schema-from",
  ],
  ["!ref Named", "inputType"],
])("a fault in the contract %s is at a path that is written", (contract, path) => {
  const shape =
    "{ kind: Telo.JsonSchema, metadata: { name: Named }, schema: { properties: { a: { x-telo-value-schema-from: no } } } }";
  const kind = `{ kind: Telo.Definition, metadata: { name: K }, capability: Telo.Invocable, inputType: ${contract} }`;
  expect(diagnose(app("", shape, kind))).toMatchObject([{ code: "VALUE_SCHEMA_FROM_INVALID", path }]);
});
