import { Ajv } from "ajv";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CelMap, Duration, readUrl, Stream, Timestamp, Uint } from "../values/index.ts";
import { fragments, isLanguageTag, linkSchema, validate } from "./index.ts";
import { Pending, pending, schemaOf, yaml } from "./testing.ts";

const WIDE = 2n ** 53n;
const stream = new Stream((async function* () {})());
const later = new Pending();
const summary = (schema, value) => validate(schema, value, pending).map((issue) => [...issue.path, issue.keyword]);

describe("validate", () => {
  it.each([
    ["type: integer", [1n, 1, new Uint(1n), WIDE + 1n], [1.5, "1", 1e19, new Uint(2n ** 63n), Number.NaN]],
    ["type: number", [1n, 1.5, 1e19, Number.NaN], ["1", null, undefined]],
    ["type: object", [{}, new CelMap(), Object.create(null)], [[], new Date(), new Uint8Array(), new Uint(1n)]],
    [`maximum: ${WIDE}`, [WIDE, 1.5, "text"], [WIDE + 1n, new Uint(WIDE + 1n), Number.NaN]],
    [`const: ${WIDE + 1n}`, [WIDE + 1n, new Uint(WIDE + 1n)], [WIDE, Number(WIDE)]],
    ["multipleOf: 2", [WIDE + 2n, 4n, 4], [WIDE + 1n, 3n]],
    ["enum: [1, {a: [2]}]", [1, 1n, { a: [2] }], [2, { a: [2], b: 1 }]],
    [
      "uniqueItems: true",
      [[1n, "1", [1n]]],
      [
        [1n, 1],
        [
          { a: 1, b: 2 },
          { b: 2n, a: 1n },
        ],
      ],
    ],
    ["required: [toString]", [{ toString: 1 }, new Map([["toString", 1]])], [{}, { toString: undefined }, new Map()]],
    ["properties: {__proto__: {type: string}}", [{}], [JSON.parse('{"__proto__": 1}')]],
    ["format: email", ["a@example.com", 1], ["a"]],
    ["items: {contains: {type: string}}", [[[1, "a"]], [1]], [[[1]], [["a"], []]]],
    ["format: int32", [2n ** 31n - 1n, -(2 ** 31), "a"], [2n ** 31n, 0.5, WIDE + 1n, new Uint(WIDE + 1n)]],
    [`{format: int32, maximum: ${WIDE + 1n}}`, [1n], [2n ** 31n]],
    ["format: int64", [WIDE + 1n], [0.5]],
    ["{format: date, formatMinimum: '2020-02-02'}", ["2020-02-02", 1], ["2020-02-01", "2021"]],
    ["{format: date, formatExclusiveMinimum: '2020-02-02'}", ["2020-02-03"], ["2020-02-02"]],
    ["{format: time, formatMaximum: '12:00:00Z'}", ["13:00:00+01:00"], ["12:00:01Z"]],
    [
      "{format: date-time, formatExclusiveMaximum: '2020-01-01T00:00:00Z'}",
      ["2019-12-31T23:59:59Z"],
      ["2020-01-01T00:00:00Z"],
    ],
    ["{format: unknown, formatMinimum: b}", ["a"], []],
    ["{type: string, nullable: true}", [null, "a"], [1]],
    ["{type: string, nullable: false}", ["a"], [null]],
    ["{type: string, nullable: true, enum: [a]}", ["a"], [null]],
    ["{minLength: 2, maxLength: 2}", ["ab", "😀😀", "a😀", 1], ["😀", "abc", "ab😀", "abcde"]],
    ["{minItems: 1, maxItems: 1, maxProperties: 1}", [[1], { a: 1 }, ""], [[], [1, 2], { a: 1, b: 2 }]],
    ["{exclusiveMinimum: 0.5, exclusiveMaximum: 2}", [1n, 1.5], [0.5, 0n, 2, 2n]],
    ["format: unknown", ["a"], []],
    ["{type: string, x-telo-type: Telo.Timestamp}", [new Timestamp(1n), new Date(0)], ["1970-01-01T00:00:00Z"]],
    ["x-telo-type: Telo.Timestamp", [], [new Date(Number.NaN), new Duration(1n), null]],
    ["{type: [string, 'null'], x-telo-type: Telo.Bytes}", [null, Buffer.from("a")], ["YQ"]],
    ["{x-telo-type: Telo.Duration, enum: [5s]}", [new Duration(5n)], [new Duration(6n)]],
    ["x-telo-type: Telo.Uint64", [0n, 3, new Uint(2n ** 64n - 1n)], [-1n, 2n ** 64n, 0.5]],
    ["x-telo-type: Telo.TcpPort", [1n, 65535], [0n, 65536n, "80"]],
    ["x-telo-type: Telo.HostPath", ["/a", "C:\\a", "c:/a", "\\\\host\\share"], ["a/b", "C:a", "", 1]],
    ["x-telo-type: {name: Telo.Url, user: false}", [readUrl("a://h")], [readUrl("a://u@h"), "a://h", 1]],
    ["{type: array, items: {type: object, required: [a], x-telo-type: Telo.Stream}}", [[stream, 1]], [stream]],
    ["oneOf: [{x-telo-type: Telo.Stream}, {type: string}]", [stream, "text"], []],
    ["{x-telo-ref: Telo.Invocable, type: string}", [{ kind: "A" }], []],
    ["{required: [a], minProperties: 1}", [new (class Instance {})()], [{}]],
  ])("%s", (text, valid, invalid) => {
    const schema = schemaOf(text);
    expect(valid.map((value) => validate(schema, value))).toEqual(valid.map(() => []));
    expect(invalid.map((value) => validate(schema, value).length > 0)).toEqual(invalid.map(() => true));
  });

  it.each([
    "{properties: {a: {type: string}}}",
    "{not: {properties: {a: {type: string}}}}",
    "{oneOf: [{properties: {a: {type: string}}}, {properties: {a: {type: integer}}}]}",
    "{if: {properties: {a: {const: 1}}}, then: {required: [b]}}",
    "{if: {properties: {a: {const: 1}}}, else: {required: [b]}}",
    "{const: {a: 1}}",
    "{x-telo-type: Telo.Url}",
  ])("lets a stand-in satisfy %s", (text) => {
    expect(summary(schemaOf(text), { a: later })).toEqual([]);
  });

  it.each([
    ["{not: {required: [a]}}", "not"],
    ["{oneOf: [{required: [a]}, {type: object}]}", "oneOf"],
    ["{if: {properties: {a: {const: 1}}}, then: {required: [b]}, else: {required: [c]}}", "required"],
  ])("refuses %s whatever the stand-in becomes", (text, keyword) => {
    expect(summary(schemaOf(text), { a: later })).toEqual([[keyword]]);
  });

  it("gives a value type's code, and never the value", () => {
    const schema = schemaOf(`
      properties:
        path: {x-telo-type: Telo.HostPath}
        url: {anyOf: [{x-telo-type: Telo.Url}, {type: "null"}]}
        mode: {enum: [on], pattern: ^o, maxLength: 2}`);
    const issues = validate(schema, { path: "secret", url: "a://secret#x", mode: "secret" });
    expect(issues.map(({ code }) => code).slice(0, 2)).toEqual(["HOST_PATH_RELATIVE", "URL_INVALID"]);
    expect(JSON.stringify(issues)).not.toContain("secret");
  });

  it.each([
    ["Step", "{name: a, invoke: x, when: y, retry: {attempts: 1}}", []],
    ["Step", "{name: a, invoke: x, typo: 1}", [["typo", "additionalProperties"]]],
    ["Step", "{name: a, value: 1, when: true}", [["when", "additionalProperties"]]],
    ["Step", "{name: a, if: x}", [["required"]]],
    ["Step", "{name: a}", [["oneOf"]]],
    ["Step", "{name: a, try: [{value: 1}]}", [["try", 0, "required"]]],
    ["Text", "{text: {plural: n, cases: {'=0': a, other: b}}, context: menu}", []],
    ["Text", "{text: Hi}", [["required"]]],
    ["Text", "3", [["type"]]],
    ["Message", "{plural: in, cases: {other: b}}", [["plural", "not"]]],
    ["Message", "{plural: n, cases: {several: a, other: b}}", [["cases", "several", "propertyNames"]]],
    ["TextCatalog", "{lang: de_AT, texts: []}", [["lang", "format"]]],
    ["TextRecord", "{text: a, context: null, lang: und, computed: false}", []],
  ])("gives one issue for one mistake: %s %s", (name, text, issues) => {
    expect(summary(fragments[name], yaml(text))).toEqual(issues);
  });

  it("ends on a cyclic value, a looping schema and branches that share a recursive member", () => {
    const cyclic = [];
    cyclic.push(cyclic);
    expect(() => validate(schemaOf("items: {$ref: '#'}"), cyclic)).toThrow(/holds itself/);
    expect(validate(linkSchema(yaml("anyOf: [{$ref: '#'}, {$ref: '#'}]")).schema, 1)).toHaveLength(1);
    const forked = schemaOf("{type: array, anyOf: [{items: {$ref: '#'}}, {items: {$ref: '#'}, minItems: 0}]}");
    const nested = (depth, leaf) => Array.from({ length: depth }).reduce((inner) => [inner], leaf);
    expect(validate(forked, nested(500, 1))).toHaveLength(1);
    expect(() => validate(forked, nested(600, []))).toThrow(/levels deep/);
  });

  it("judges once a branch that many others share", () => {
    const twice = (_, index) => [index, { anyOf: [1, 2].map(() => ({ $ref: `#/$defs/${index + 1}` })) }];
    const $defs = { ...Object.fromEntries(Array.from({ length: 60 }, twice)), 60: { minLength: 2 } };
    const { schema } = linkSchema({ $defs, $ref: "#/$defs/0" });
    expect([validate(schema, "a").length, validate(schema, "ab").length]).toEqual([1, 0]);
  });

  it("names the cause when the stack runs out", () => {
    const endless = () => !endless();
    expect(() => validate(schemaOf("type: string"), "a", { standsIn: endless })).toThrow(
      expect.objectContaining({ code: "ERR_VALUE_TOO_DEEP" }),
    );
  });

  // `contains` is left out: ajv lets an empty list pass it once an earlier list has.
  it("agrees with ajv on JSON", () => {
    const key = fc.constantFrom("a", "b", "ab");
    const scalar = fc.constantFrom(null, true, 0, 1, 1.5, "", "a", "ab");
    const { value, schema } = fc.letrec((tie) => {
      const child = fc.oneof({ maxDepth: 3 }, fc.boolean(), tie("schema"), tie("schema"));
      const children = fc.array(child, { minLength: 1, maxLength: 3 });
      const member = fc.oneof(child, fc.constant({ $ref: "#" }));
      const keywords = {
        type: fc.subarray(["null", "boolean", "string", "integer", "number", "array", "object"], { minLength: 1 }),
        enum: fc.array(tie("value"), { minLength: 1, maxLength: 3 }),
        const: scalar,
        minimum: fc.constant(1),
        maxLength: fc.constant(1),
        minProperties: fc.constant(1),
        uniqueItems: fc.boolean(),
        required: fc.uniqueArray(key),
        properties: fc.dictionary(key, member, { noNullPrototype: true }),
        patternProperties: fc.record({ "^a": member }, { noNullPrototype: true }),
        dependencies: fc.dictionary(key, fc.oneof(child, fc.uniqueArray(key)), { noNullPrototype: true }),
        items: fc.oneof(member, children),
        ...Object.fromEntries(["allOf", "anyOf", "oneOf"].map((name) => [name, children])),
        ...Object.fromEntries(
          "additionalProperties additionalItems propertyNames not if then else".split(" ").map((name) => [name, child]),
        ),
      };
      const entry = fc.oneof(...Object.entries(keywords).map(([name, held]) => fc.tuple(fc.constant(name), held)));
      return {
        value: fc.oneof(
          { maxDepth: 2 },
          scalar,
          fc.array(tie("value"), { maxLength: 3 }),
          fc.dictionary(key, tie("value"), { noNullPrototype: true }),
        ),
        schema: fc.array(entry, { minLength: 1, maxLength: 4 }).map(Object.fromEntries),
      };
    });
    const agrees = fc.property(schema, fc.array(value, { minLength: 20, maxLength: 20 }), (raw, values) => {
      const oracle = new Ajv({ strict: false, meta: false, validateSchema: false, allErrors: true }).compile(raw);
      const linked = linkSchema(raw).schema;
      expect(values.map((each) => validate(linked, each).length === 0)).toEqual(values.map((each) => oracle(each)));
    });
    fc.assert(agrees, { seed: 1, numRuns: 300 });
  });
});

describe("isLanguageTag", () => {
  it("follows the grammar of RFC 5646, with no registry", () => {
    const good = ["de-AT", "x-foo", "und", "ZH-hant-tw", "zh-yue", "i-klingon", "de-1996-u-co-phonebk-x-a", "qqqq"];
    expect(good.filter(isLanguageTag)).toEqual(good);
    expect(["de_AT", "d", "de-", "", "en-a", "x", "en\n", "abcdefghi"].filter(isLanguageTag)).toEqual([]);
  });
});
