import { describe, expect, it } from "vitest";
import { CelMap } from "../../values/index.ts";
import { MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_LENGTH } from "../common/limits.ts";
import { ExpressionParser, literalValue, loneHole } from "../index.ts";

const { parseExpression, parseInterpolation } = new ExpressionParser();
const modules = new Set(["Self", "Shop"]);
const parse = (source) => parseExpression(source, modules);

describe("parseExpression", () => {
  it("finds module calls in dead branches and macro bodies, before macros of the same name", () => {
    const { moduleCalls } = parse("false ? Shop.vat(1) : xs.map(x, Self.map(x, 2)) + other.fn()");
    expect(moduleCalls.map(({ name, offset, args }) => [name, offset, args.length])).toEqual([
      ["Shop.vat", 8, 1],
      ["Self.map", 32, 2],
    ]);
  });

  it("reads one source by each module's own names", () => {
    expect(parse("Shop.vat(1)").moduleCalls).toHaveLength(1);
    expect(parseExpression("Shop.vat(1)", new Set(["Self"])).moduleCalls).toEqual([]);
    expect(parse("Shop.vat(1)")).toBe(parseExpression("Shop.vat(1)", new Set(["Shop"])));
  });

  it("lists catalog calls, and no built-in of the same name", () => {
    expect(parse("now() > t ? json(s.trim()) : b.json()").catalogCalls).toEqual([
      { name: "now", deterministic: false, hostBacked: false, offset: 0 },
      { name: "json", deterministic: true, hostBacked: true, offset: 12 },
    ]);
  });

  it.each([
    ["a.b.c + d", ["a.b.c", "d"]],
    ["a.b[k].c", ["a.b", "k"]],
    ["has(a.b) && a.?c.d.hasValue()", ["a.b", "a.c.d"]],
    ["x.map(x, x.y + z)", ["x", "z"]],
    ["cel.bind(v, v.w, Self.f(v.u))", ["v.w"]],
    ["(a). // why\n filter.`x-y`", ["a.filter.x-y"]],
  ])("%j reads %j", (source, reads) => {
    expect(parse(source).reads.map((chain) => chain.join("."))).toEqual(reads);
  });

  it.each([
    [" a.b.map ", ["a", "b", "map"]],
    ["a.?b", undefined],
    ["a['b']", undefined],
    ["Self.a", undefined],
  ])("%j is the chain %j", (source, chain) => expect(parse(source).chain).toEqual(chain));

  it.each([
    ["", 0],
    ["1 +", 3],
    ["'open", 0],
    ["a.5", 2],
    ["has(a)", 0],
    ["xs.map(1, 2)", 7],
    ["xs.all(x)", 3],
    ["1 + 9223372036854775808", 4],
    ["-9223372036854775809", 0],
    ["18446744073709551616u", 0],
    ["c ?`a` : b", 3],
  ])("refuses %j at %i", (source, offset) => expect(parse(source).syntaxError?.offset).toBe(offset));

  it.each([
    ["(".repeat(40_000), /nested/],
    [`${"!".repeat(90_000)}a`, /nested/],
    [`${"1+".repeat(MAX_EXPRESSION_DEPTH)}1`, /nested/],
    [`'${"x".repeat(MAX_EXPRESSION_LENGTH)}'`, /longer/],
  ])("refuses what is past a limit (%#)", (source, message) => {
    expect(parse(source).syntaxError?.message).toMatch(message);
  });
});

describe("literalValue", () => {
  it.each([
    ["-2", -2n],
    ["-.5", -0.5],
    ["null", null],
    ["{'text': 'Hi', 'of': [1, true]}", { text: "Hi", of: [1n, true] }],
    ["{1: 'a'}", new CelMap([[1n, "a"]])],
  ])("reads %s", (source, value) => expect(literalValue(parse(source).tree)).toEqual({ value }));

  it.each(["'a' + 'b'", "[x]", "{'a': 1, 'a': 2}"])("has none for %s", (source) => {
    expect(literalValue(parse(source).tree)).toBeUndefined();
  });
});

describe("holes", () => {
  const hole = (source) => `\${{${source}}}`;

  it.each([" a ", "{'a': {'b': 1}}", " '}}' + \"{\" ", " r'\\' "])("finds the end of %j", (source) => {
    expect(loneHole(hole(source))).toBe(source.trim());
  });

  it.each([`${hole("a")}${hole("b")}`, `x${hole("a")}`, `${hole("a")} `, hole("'"), "a"])(
    "%j is no lone hole",
    (text) => {
      expect(loneHole(text)).toBeUndefined();
    },
  );

  it("counts offsets from the start of the text", () => {
    expect(parseInterpolation(`Hi ${hole(" Self.f() ")}`, modules).moduleCalls[0].offset).toBe(7);
    expect(parseInterpolation(`Hi ${hole(" 1 + ")}`, modules).syntaxError?.offset).toBe(11);
    expect(parseInterpolation(`Hi ${hole(" a ").slice(0, -1)}`, modules).syntaxError?.offset).toBe(3);
  });
});
