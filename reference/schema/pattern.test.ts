import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { automatonOf } from "./automaton.ts";
import { linkSchema, validate } from "./index.ts";

const SLUG = "^([a-z0-9]+-?)+$";
const NEAR_MISS = `${"a".repeat(60)}_`;
const fits = (raw, value) => validate(linkSchema(raw).schema, value).length === 0;

describe("a pattern", () => {
  it.each([
    [SLUG, "a-b", NEAR_MISS],
    ["^(?=.*\\d)(?!.*--)(\\w+-?)+(?<!_)$", "a-1", `1${NEAR_MISS}`],
    ["^(a|a|aa){1,80}$", "aaa", NEAR_MISS],
    [`^${"a?".repeat(40)}a{40}$`, "a".repeat(40), NEAR_MISS],
    ["^a*a*a*a*a*a*a*a*a*a*$", "a", NEAR_MISS],
    ["\\s+$", "a ", `${" ".repeat(300_000)}a`],
    ["^(?<pair>..)+\\k<pair>$", "abcdcd", "abcdab"],
    ["^(ab){1,50000}$", "abab", "aba"],
  ])("%s ends, with JavaScript's verdict", (pattern, good, bad) => {
    expect([fits({ pattern }, good), fits({ pattern }, bad)]).toEqual([true, false]);
  });

  it("ends on a name, and in a format", () => {
    const closed = { patternProperties: { [SLUG]: true }, additionalProperties: false };
    expect([fits(closed, { "a-b": 1 }), fits(closed, { [NEAR_MISS]: 1 })]).toEqual([true, false]);
    const urls = [`HTTP://depot.test/${"é".repeat(300)}`, `http://${":".repeat(300_000)}`];
    expect(urls.map((url) => fits({ format: "url" }, url))).toEqual([true, false]);
  });

  it("means to the automaton what it means to JavaScript", () => {
    const atom = fc.constantFrom(..."a b . - 😀 \\w \\S \\d [^a] [a-b😀] \\p{Lu} \\u{1F600} \\n [^]".split(" "));
    const times = fc.constantFrom("", "", "*", "+", "?", "*?", "{2}", "{0,2}", "{2,}", "{0}");
    const { choice } = fc.letrec((tie) => {
      const group = (...openings) =>
        fc.tuple(fc.constantFrom(...openings), tie("choice")).map(([opening, body]) => `${opening}${body})`);
      const repeated = (part) => fc.tuple(part, times).map((parts) => parts.join(""));
      const term = fc.oneof(
        { maxDepth: 2 },
        repeated(atom),
        repeated(atom),
        fc.constantFrom("^", "$", "\\b"),
        repeated(group("(", "(?:")),
        group("(?=", "(?!", "(?<=", "(?<!"),
      );
      const sequence = fc.array(term, { maxLength: 3 }).map((terms) => terms.join(""));
      return { choice: fc.array(sequence, { minLength: 1, maxLength: 2 }).map((parts) => parts.join("|")) };
    });
    const text = fc.string({ unit: fc.constantFrom(..."aabB1- \n😀", "\ud83d"), maxLength: 5 });
    const agrees = fc.property(choice, fc.array(text, { minLength: 10 }), (body, texts) => {
      // The lead-in keeps V8 from starting an empty match inside a surrogate pair, which the language forbids.
      for (const source of [`^(?:${body})$`, body]) {
        const [search, native] = [automatonOf(new RegExp(source, "u")), new RegExp(`^[^]*?(?:${source})`, "u")];
        expect(texts.map((one) => search(one))).toEqual(texts.map((one) => native.test(one)));
      }
    });
    fc.assert(agrees, { seed: 1, numRuns: 200 });
  });
});
