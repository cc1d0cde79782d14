import fc from "fast-check";
import { expect, test } from "vitest";
import { UsageError } from "../usage-error.ts";
import { Redactor } from "../verdict/index.ts";
import { emptyBaseline, formatBaseline, parseBaseline } from "./file.ts";

const HEAD = 'format 2\nruntime "a"\nsuite "b"\n';
const SEEDED = { seed: 1, numRuns: 1000 };

test("any text is a usage error that names its line, or a baseline that survives being written", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "\n",
      "\n",
      "\r\n",
      "a/b: fail",
      "c: error x",
      "capability cel",
      "seen AAAAAMAAAA",
      "#",
      " ",
      "=======",
    ),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    let written: string;
    try {
      written = formatBaseline(parseBaseline(`${HEAD}${pieces.join("")}`, "file"));
    } catch (error) {
      expect(error).toBeInstanceOf(UsageError);
      expect(error.message).toMatch(/^file:\d+: /);
      return;
    }
    expect(formatBaseline(parseBaseline(written, "file"))).toBe(written);
  });
  fc.assert(property, SEEDED);
});

test("any signature or name comes back from a baseline as it went in", () => {
  const property = fc.property(
    fc.string({ unit: fc.constantFrom("#", " ", "\n", '"', ": fail", "é", "\\", "x".repeat(50)) }),
    (text) => {
      const verdict = `fail ${new Redactor({}).failure({ signature: `step 1 ${text}`, actual: "" }, text).signature}`;
      const named = { comments: [], name: text };
      const entries = new Map([["a/b", { comments: [], verdict }]]);
      const read = parseBaseline(formatBaseline({ ...emptyBaseline(), runtime: named, suite: named, entries }), "file");
      expect([read.entries.get("a/b").verdict, read.runtime.name]).toEqual([verdict, text]);
    },
  );
  fc.assert(property, SEEDED);
});

test("a BOM, CRLF, comments, blank lines, spacing and decomposed accents change no fact", () => {
  const facts = (text) => {
    const { capabilities, entries } = parseBaseline(text, "file");
    return [[...capabilities.keys()], [...entries].map(([id, { verdict }]) => [id, verdict])];
  };
  const expected = [["cel"], [["mes  cas/café/a", "error crash"]]];
  expect(facts("format 1\ncapability cel\nmes  cas/café/a: error crash\n")).toEqual(expected);
  expect(
    facts("\uFEFF# note\r\n\r\nformat  1 \r\n capability\tcel # why\r\nmes  cas/cafe\u0301/a:  error\tcrash"),
  ).toEqual(expected);
});

test("an empty file may be written over", () => {
  expect(parseBaseline("", "file", true).entries.size).toBe(0);
});

test.each([
  ["", "file:1: the baseline is empty"],
  ["# only a comment\n", "file:1: the baseline is empty"],
  ["format 1\ncapability cel\ncapability cel", "file:3: the capability cel is listed already"],
  ["a/b: fail", 'file:1: a baseline starts with "format 2"'],
  ["format 3", "file:1: format 3 is newer"],
  ['format 2\nsuite "a"', "has a line runtime"],
  ['format 2\nsuite "a', "file:2: the name of the suite is no JSON string"],
  ["format 1\n<<<<<<< HEAD", "file:2: a merge conflict"],
  ["format 1\na: fail\na: error crash", "file:3: a has an entry already"],
  ["format 1\na: pass", "file:2: expected"],
])("%j is refused", (text, message) => {
  expect(() => parseBaseline(text, "file")).toThrow(message);
});
