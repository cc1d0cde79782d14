import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Uint } from "../values/index.ts";
import { formatMessage, lookupLanguage, readMessage, textIdentity } from "./index.ts";
import { toDecimal, writeDecimal } from "./numbers.ts";
import { writePattern } from "./pattern.ts";
import { pluralCategories, pluralCategory } from "./plurals.ts";
import { MAX_SELECTION_DEPTH } from "./read.ts";

const SEEDED = { seed: 7, numRuns: 1000 };

function read(source) {
  const reading = readMessage(source);
  if (!reading.ok) throw new Error(reading.problems[0].message);
  return reading.message;
}

const stringOf = (units, minLength = 0) => fc.string({ unit: fc.constantFrom(...units), minLength, maxLength: 8 });
const words = stringOf("a .{}\\|$@#\n\té😀\u200e", 1);
const name = fc.constantFrom("n", "who", "_a1", "constructor", "__proto__");
const padding = stringOf(" \t\r\n\u3000\u061c\u200e\u200f\u2066\u2067\u2068\u2069");
const pattern = fc
  .tuple(fc.array(fc.tuple(fc.option(words), name)), fc.option(words))
  .map(([pairs, last]) => [...pairs.flatMap(([text, placeholder]) => [text, { placeholder }]), last].filter(Boolean));

/** The profile, stated apart from the parser. */
const PADDING = "[ \\t\\r\\n\\u3000\\u061c\\u200e\\u200f\\u2066-\\u2069]*";
const PLACEHOLDER = `\\{${PADDING}\\$[\\u061c\\u200e\\u200f\\u2066-\\u2069]?[A-Za-z_][A-Za-z0-9_]*${PADDING}\\}`;
const PROFILE = new RegExp(`^([^{}\\\\\\0\\p{Surrogate}]|\\\\[{}\\\\]|${PLACEHOLDER})*$`, "u");
const PIECES = [
  "{",
  "{$",
  "{$a",
  "{$\u200e",
  "a}",
  "}",
  "}",
  "{$a}",
  "{{",
  "}}",
  "\\",
  ..."$ab |:@#/.=-1é\u212a\u200e\u3000\0",
  "\ud800",
];

describe("properties", () => {
  test("a pattern survives printing and reading", () => {
    fc.assert(
      fc.property(pattern, (parts) => void expect(read(writePattern(parts))).toEqual(parts)),
      SEEDED,
    );
  });

  test("identity ignores padding, and every case but other", () => {
    fc.assert(
      fc.property(pattern, padding, padding, (parts, before, after) => {
        const spell = (part) => (part.placeholder ? `{${before}$${part.placeholder}${after}}` : writePattern([part]));
        const selection = { plural: "n", cases: { one: "x", other: parts.map(spell).join("") } };
        expect(textIdentity(read(selection), "c")).toEqual({ source: writePattern(parts), context: "c" });
      }),
      SEEDED,
    );
  });

  test("the reader never throws, and takes exactly the strings of the profile", () => {
    fc.assert(
      fc.property(fc.oneof(stringOf(PIECES), fc.string({ unit: "binary" })), (source) => {
        expect(readMessage(source).ok).toBe(PROFILE.test(source));
      }),
      { ...SEEDED, numRuns: 20_000 },
    );
  });

  test("the reader never throws on any other value", () => {
    const selection = fc.record({ plural: fc.anything(), cases: fc.anything() });
    fc.assert(
      fc.property(fc.oneof(fc.anything(), selection), (source) => typeof readMessage(source).ok === "boolean"),
      SEEDED,
    );
  });
});

describe("reading", () => {
  test.each(["{$\u212a}", "{$a @b}", "{$a :number}", "{$if}", "{#b}", "{|a|}", "a}} ", "a}}{{b", "\\|", "a\\"])(
    "refuses %j",
    (source) => expect(readMessage(source)).toMatchObject({ problems: [{ code: "MESSAGE_SYNTAX_INVALID" }] }),
  );

  test("one bidi mark may follow the dollar, and any number the name", () => {
    const patterns = ["{$\u200ea\u200e\u200f}", "$\u200e\u200f{$a}", "{$\u200e\u200fa}", "{ $\u2066\u061ca }"];
    expect(patterns.map((source) => readMessage(source).ok)).toEqual([true, true, false, false]);
  });

  test("places each problem", () => {
    const reading = readMessage({ plural: "n", cases: { "=18446744073709551616": "", other: "ab\\n" } });
    expect(reading.problems).toMatchObject([
      { path: ["cases", "=18446744073709551616"], range: null },
      { path: ["cases", "other"], range: { start: 2, end: 4 } },
    ]);
  });

  test("refuses a selection past the limit once, however deep and wide it is", () => {
    const nested = (depth, keys) => {
      let message = "x";
      for (let level = 0; level < depth; level++) {
        message = { plural: "n", cases: Object.fromEntries(keys.map((key) => [key, message])) };
      }
      return message;
    };
    expect(readMessage(nested(MAX_SELECTION_DEPTH, ["other"])).ok).toBe(true);
    expect(readMessage(nested(MAX_SELECTION_DEPTH + 1, ["other"])).ok).toBe(false);
    expect(readMessage(nested(50_000, ["one", "other"])).problems).toMatchObject([{ message: /nest more than/ }]);
  });
});

describe("numbers", () => {
  test.each([
    ["en", 0.9996, "1"],
    ["en", 2.0045, "2.004"],
    ["en", 2.0055, "2.006"],
    ["en", -0.0001, "0"],
    ["en", 5e-324, "0"],
    ["en", 1e21, "1,000,000,000,000,000,000,000"],
    ["en", new Uint(2n ** 64n - 1n), "18,446,744,073,709,551,615"],
    ["PL", 2500n, "2500"],
    ["pl", -12500.5, "-12\u00a0500,5"],
    ["hi", 12345678n, "1,23,45,678"],
    ["ar-EG", 12.5, "١٢٫٥"],
    ["de-Cyrl", 8765.25, "8,765.25"],
    ["ru-Latn-RU", 8765.25, "8,765.25"],
    ["de-Latn", 8765.25, "8.765,25"],
    ["sr-Latn-BA", 8765.25, "8.765,25"],
    ["hi-Latn", 1234567n, "12,34,567"],
    ["de-u-nu-arab", 8765.25, "8.765,25"],
    ["es-JP", 8765.25, "8,765.25"],
    ["pt-FR", 98765.25, "98\u00a0765,25"],
    ["x-unknown", 1234.5, "1,234.5"],
  ])("%s writes %s", (lang, value, text) => expect(formatMessage(read("{$n}"), lang, { n: value })).toBe(text));

  test.each([
    ["pl", 9007199254740993n, "few"],
    ["fr", 10n ** 30n, "many"],
    ["fr", 10n ** 30n + 1n, "other"],
    ["en", -1n, "one"],
    ["pt", 0n, "one"],
    ["PT-pt", 0n, "other"],
    ["und", 1n, "other"],
    ["constructor", 1n, "other"],
    ["english", 1n, "other"],
  ])("%s counts %s as %s", (lang, value, category) => expect(pluralCategory(lang, toDecimal(value))).toBe(category));

  // The host's Intl is a second opinion only where it has the release of CLDR that we pin.
  const TAGS = "en en-IN de de-CH fr fr-CA es es-MX pl ru ar ar-EG ja hi bn fa he cy lt lv sl ga pt pt-PT sv".split(
    " ",
  );
  test.runIf(process.versions.cldr?.startsWith("48.")).each(TAGS)("%s agrees with Intl", (lang) => {
    const [numbers, plurals] = [new Intl.NumberFormat(lang), new Intl.PluralRules(lang)];
    expect([...pluralCategories(lang)].sort()).toEqual(plurals.resolvedOptions().pluralCategories.sort());
    const value = fc.oneof(
      fc.nat(130),
      fc.integer(),
      fc.integer().map((count) => count / 100),
    );
    fc.assert(
      fc.property(value, (number) => {
        expect(writeDecimal(lang, toDecimal(number))).toBe(numbers.format(number));
        expect(pluralCategory(lang, toDecimal(number))).toBe(plurals.select(number));
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });
});

test("a name is a value's only if the values hold it themselves", () => {
  expect(() => formatMessage(read("{$constructor}"), "en", {})).toThrow(
    expect.objectContaining({ code: "MESSAGE_PLACEHOLDER_UNBOUND" }),
  );
});

test("lookup narrows a request, and never widens it", () => {
  expect(lookupLanguage("de-CH-x-a", ["de", "DE-ch", "de-CH"])).toBe("DE-ch");
  expect(lookupLanguage("pt", ["pt-BR"])).toBeNull();
  expect(lookupLanguage("x-a", ["x"])).toBeNull();
});
