import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { SourceFile } from "./source.ts";
import { yamlParser } from "./yaml.ts";

const parse = yamlParser();

/** What Telo makes of a text. Undefined where it cannot read it. */
function asTelo(text: string) {
  const documents = parseAllDocuments(text, { logLevel: "error" });
  try {
    return documents.some(({ errors }) => errors.length > 0) ? undefined : documents.map((one) => one.toJSON() ?? null);
  } catch {
    return undefined;
  }
}

test.each<[string, ...unknown[]]>([
  ["a: {\n  b: 1\n}", { a: { b: 1 } }],
  ["a:\n  b: [\n    1,\n  ]\n", { a: { b: [1] } }],
  ["a: [b: 1, ? c, {d}]", { a: [{ b: 1 }, { c: null }, { d: null }] }],
  [
    "a: [010, 0o10, 0x1F, 1_000, 0b1, +1, -0, 1., .5e1, ~, no]",
    { a: [10, 8, 31, "1_000", "0b1", 1, -0, 1, 5, null, "no"] },
  ],
  ["%YAML 1.1\n---\na: [010, 1_000, no, 1:30]", { a: [8, 1000, false, 90] }],
  ["a: &a {b: 1, c: 1}\nd: {<<: *a}", { a: { b: 1, c: 1 }, d: { "<<": { b: 1, c: 1 } } }],
  ["a: &a {b: 1, c: 1}\nd: {c: 2, !!merge <<: [*a]}", { a: { b: 1, c: 1 }, d: { b: 1, c: 2 } }],
  ["a: &x 1\nb: &y [*x]\nc: &x 2\nd: [*x, *y]", { a: 1, b: [1], c: 2, d: [2, [1]] }],
  ['1: a\n"1": b\n~: c\n1.50: d\n__proto__: e', JSON.parse('{"1": "b", "": "c", "1.5": "d", "__proto__": "e"}')],
  ["a: {{ name }}\n? - 1\n  - b\n: c", { a: { "{ name }": null }, "[ 1, b ]": "c" }],
  ["a: !!str 1\nb: ! 2\nc: !!int '3'\nd: !!pairs [e: 1, e: 2]", { a: "1", b: "2", c: 3, d: [{ e: 1 }, { e: 2 }] }],
  ["a: !!timestamp 2020-01-02\nb: 2020-01-02", { a: "2020-01-02T00:00:00.000Z", b: "2020-01-02" }],
  ["a: !!binary aGk=", { a: { type: "Buffer", data: [104, 105] } }],
  ["a: b\u0001\u007f\u0085", { a: "b\u0001\u007f\u0085" }],
  ["a: 1\n...\nb: 2\n--- >\nc\n--- # d\n", { a: 1 }, { b: 2 }, "c\n", null],
  ["a: !secret 1\nb: !!python/tuple [1]", { a: "1", b: [1] }],
])("%j is read as Telo reads it", (text, ...documents) => {
  expect(parse(text).documents).toEqual(documents);
  expect(asTelo(text)).toEqual(documents);
});

test("an integer that a double would round is kept whole", () => {
  expect(parse("[9007199254740993, 0xFFFFFFFFFFFFFFFF, 99999999999999999999]").documents).toEqual([
    [9007199254740993n, 2n ** 64n - 1n, 1e20],
  ]);
});

test("a tag that means nothing is remarked on", () => {
  expect(parse("a: 1\n---\nb: !secret c\nd: !!set {e}").ignored).toMatchObject([
    { offset: 12, message: expect.stringContaining("!secret") },
    { message: expect.stringContaining("!!set") },
  ]);
});

const PIECES = [
  ...["a", "b", "1", "0x1", "1e3", "null", "'q'", '"r\\n"', "é", "<<", "&x ", "*x ", "!!str ", "! "],
  ...[": ", ": ", ":", "- ", "? ", ", ", "{", "}", "[", "]", "|\n", ">-\n", "|+\n", " # c", " ", "\t", "\uFEFF"],
  ...["\n", "\n", "\n  ", "\n ", "\r\n", "\n---\n", "\n--- ", "\n...\n", "%YAML 1.1\n---\n", "\nc: ", "\nd:\n  "],
];

test("any text is read as Telo reads it, or refused where Telo refuses it", () => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(""));
  const agree = fc.property(texts, (text) => {
    const { documents, problem } = parse(text);
    if (problem?.message.includes("hold themselves")) return;
    expect(problem ? undefined : documents).toEqual(asTelo(text));
  });
  fc.assert(agree, { seed: 1, numRuns: 2000 });
});

test.each([
  ["[".repeat(100_000), "nests more than 100 deep"],
  [`${"- ".repeat(100_000)}a`, "nests more than 100 deep"],
  ["a: &a [*a]", "hold themselves"],
  [
    Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${n ? `*a${n}, *a${n}` : ""}]`).join("\n"),
    "aliases expand",
  ],
  ["a: *b", "no anchor &b"],
  ["a: 1\rb: 2\r", "carriage return"],
  [Buffer.from("\uFEFFa: 1\n", "utf16le").toString(), "UTF-16"],
])("what cannot be read is refused with its cause (%#)", (text, cause) => {
  expect(parse(text).problem?.message).toContain(cause);
});

test("a place is found in a later document, beneath a block and in quotes", () => {
  const file = new SourceFile("f", "a: 1\n---\nb:\n  - 'one'\n  - |\n    two\n", parse);
  const written = (path, isKey?) => {
    const { start, end } = file.span({ file, document: 1, path, isKey });
    return file.text.slice(start, end).trim();
  };
  expect([written(["b"]), written(["b", 0]), written(["b", 1]), written(["b", 7])]).toEqual(["b", "one", "two", "b"]);
});
