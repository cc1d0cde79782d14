import { afterEach, describe, expect, it, vi } from "vitest";
import { builtins, catalog, ExpressionParser, evaluate } from "../index.ts";

const { parseExpression } = new ExpressionParser();
const run = (source) => evaluate(parseExpression(source, new Set()), {});
const DNS = "'6ba7b810-9dad-11d1-80b4-00c04fd430c8'";

describe("the catalog", () => {
  afterEach(() => vi.useRealTimers());

  it("has 67 functions, 9 of them non-deterministic and 9 host-backed", () => {
    expect(new Set(catalog.map(({ name }) => name)).size).toBe(67);
    expect(catalog.filter(({ deterministic }) => !deterministic)).toHaveLength(9);
    expect(catalog.filter(({ hostBacked }) => hostBacked)).toHaveLength(9);
    expect(builtins.map(({ signature }) => signature)).toContain("string.startsWith(string): bool");
  });

  it("reads the clock", () => {
    vi.useFakeTimers({ now: new Date("2025-12-31T20:00:00.500Z") });
    expect(
      run("[string(now()), nowIso(), nowIso('Asia/Kolkata'), today('Asia/Tokyo'), nowMillis(), nowSeconds()]"),
    ).toEqual([
      "2025-12-31T20:00:00.5Z",
      "2025-12-31T20:00:00.500Z",
      "2026-01-01T01:30:00.500+05:30",
      "2026-01-01",
      1767211200500n,
      1767211200n,
    ]);
  });

  it.each([
    ["[uuidv1(), uuidv4(), uuidv6(), uuidv7()].map(id, uuidVersion(id))", [1n, 4n, 6n, 7n]],
    [`uuidv3('python.org', ${DNS})`, "6fa459ea-ee8a-3ca4-894e-db77e160355e"],
    [`uuidv5('python.org', ${DNS})`, "886313e1-3b8a-5372-9b90-0c9aee199e5d"],
    [`[uuidValidate(${DNS}), uuidValidate('x')]`, [true, false]],
    ["json({'n': 9007199254740993, 'd': duration('1m')})", '{"n":9007199254740993,"d":"60s"}'],
    ["[base64Encode('é'), base64Decode('w6k='), bytesToBase64(bytesFromBase64('-_8'))]", ["w6k=", "é", "+/8="]],
    [
      "[md5(''), sha1(''), sha256(''), sha512('')].map(sum, sum.substring(0, 6))",
      ["d41d8c", "da39a3", "e3b0c4", "cf83e1"],
    ],
    ["hmac('sha256', '', '').substring(0, 8)", "b613679a"],
    ["'/srv/app'.joinPath('../data')", "/srv/data"],
    ["[join([1, 'a', null], '-'), ['a', 'b'].join()]", ["1-a-null", "ab"]],
    ["keys({'a': 1}) + values({'a': 1})", ["a", 1n]],
    ["distinct([1, 1.0, '1', {'a': 1, 'b': 2}, {'b': 2, 'a': 1}])", [1n, "1", { a: 1n, b: 2n }]],
    ["reverse(flatten([[1, [2]], 3]))", [3n, [2n], 1n]],
    ["sort([10, 9.5, 2]) + sort(['b', 'B'])", [2n, 9.5, 10n, "B", "b"]],
    ["range(2) + range(-1)", [0n, 1n]],
    ["enumerate(['a'])", [{ index: 0n, value: "a" }]],
    ["[slice('hello', 1, 3), slice([1, 2], 1, 9)]", ["el", [2n]]],
    ["[compact([0, '', null]), compact({'a': '', 'b': false})]", [[0n], { b: false }]],
    ["merge({'a': 1, 'b': 1}, {'b': 2})", { a: 1n, b: 2n }],
    ["[lower('É'), upper('é'), 'Éa'.upperAscii(), 'ÉA'.lowerAscii(), trim(' a ')]", ["é", "É", "ÉA", "Éa", "a"]],
    ["[replace('a.a', '.', '$&'), trimPrefix('aab', 'a'), trimSuffix('ab', '')]", ["a$&a", "ab", "ab"]],
    ["split('a,b', ',') + 'a,b,c'.split(',', 2)", ["a", "b", "a", "b,c"]],
    ["regexReplace('Ab ab', '(a)b', '<$1>', 'i')", "<A> <a>"],
    ["[regexExtract('a12', '[0-9]+'), regexExtract('a', '[0-9]')]", ["12", ""]],
    ["regexExtractAll('a\\nb', '^.', 'm') + regexGroups('k=', '(.)=(.)?')", ["a", "b", "k", ""]],
    ["[abs(-2), floor(1.5), ceil(1.5), round(2.5), round(1.256, 2), sum([1, 0.5])]", [2, 1, 2, 3, 1.26, 1.5]],
    ["[min([2, 1]), max([2, 1.5]), avg([1, 2]), min([]), avg([])]", [1n, 2n, 1.5, null, null]],
    ["parseJson('{\"n\": 1}')", { n: 1 }],
    ["[urlEncode('a b&'), urlDecode('%C3%A9')]", ["a%20b%26", "é"]],
    [
      "[default(null, 1), default(false, 1), default({}.?a, 2), coalesce([null, 0]), coalesce([])]",
      [1n, false, 2n, 0n, null],
    ],
    [
      "[format(-1234.5, ',.2f'), fixed(2, 1), formatDuration(570, 480), formatDuration(0, 1)]",
      ["-1,234.50", "2.0", "1d 1h 30m", "0m"],
    ],
    ["dateIn(timestamp(0), 'America/Lima')", "1969-12-31"],
    ["isoIn(timestamp(0), 'America/Lima')", "1969-12-31T19:00:00.000-05:00"],
    ["string(startOfMonth(timestamp('2024-03-31T12:00:00Z'), 'Europe/Rome'))", "2024-02-29T23:00:00Z"],
    ["string(addMonths(timestamp('2024-01-31T08:00:00.000000001Z'), 1))", "2024-02-29T08:00:00.000000001Z"],
    ["string(addMonths(timestamp('2024-01-15T08:00:00Z'), 6, 'Europe/Rome'))", "2024-07-15T07:00:00Z"],
    ["[size('😀'), '😀a'.indexOf('a'), 'aba'.lastIndexOf('a'), b'ab'.at(1)]", [1n, 2n, 2n, 98n]],
    ["[b'hi'.hex(), b'hi'.base64(), b'hi'.string(), b'[1]'.json()]", ["6869", "aGk=", "hi", [1]]],
    [
      "[int(-1.9), int('+7'), int(timestamp(60)), double('1e3'), bool('t'), string(2.0)]",
      [-1n, 7n, 60n, 1000, true, "2"],
    ],
    [
      "cel.bind(t, timestamp('2024-03-10T02:30:00Z'), [t.getHours(), t.getHours('-03:00'), t.getDayOfYear(), t.getMonth()])",
      [2n, 23n, 69n, 2n],
    ],
    ["[duration('90m').getHours(), duration('1.5s').getMilliseconds()]", [1n, 1500n]],
  ])("%s", (source, expected) => expect(run(source)).toEqual(expected));

  it.each([
    "int('')",
    "int('0x10')",
    "int(1e19)",
    "uint(-0.5)",
    "double('many')",
    "string(b'\\xff')",
    "timestamp('2023-02-30T00:00:00Z')",
    "addMonths(timestamp(0), 9223372036854775807)",
    "'ab'.substring(2, 1)",
    "'a'.matches('(?=a)')",
    "regexExtract('a', 'a', 'g')",
    "sort([1, 'a'])",
    "range(1000001)",
    "fixed(1, 11)",
    "base64Decode('a!')",
  ])("refuses %s", (source) => expect(() => run(source)).toThrow(/`: \w+\(\) /));
});
