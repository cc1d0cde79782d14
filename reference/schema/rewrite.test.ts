import { resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { CelMap, Duration, readUrl, Timestamp, Uint } from "../values/index.ts";
import { decodeValue, fillDefaults, normalizeScalars, redactSensitive } from "./index.ts";
import { Pending, pending, schemaOf, yaml } from "./testing.ts";

const frozen = (value) => {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
};

describe("fillDefaults", () => {
  it.each([
    ["properties: {a: {default: 1}, b: {default: 2}}", "{a: null}", "{a: null, b: 2}"],
    ["properties: {a: {default: null}, constructor: {default: 1}}", "{}", "{a: null, constructor: 1}"],
    ["properties: {a: {properties: {b: {default: 1}}}}", "{}", "{}"],
    ["properties: {a: {default: {}, properties: {b: {default: 1}}}}", "{}", "{a: {b: 1}}"],
    ["items: {properties: {a: {default: 1}}}", "[{}, {a: 2}, 3]", "[{a: 1}, {a: 2}, 3]"],
    ["items: [{}, {properties: {a: {default: 1}}}]", "[{}, {}, {}]", "[{}, {a: 1}, {}]"],
    ["additionalProperties: {properties: {a: {default: 1}}}", "{k: {}}", "{k: {a: 1}}"],
    ["{$defs: {D: {default: 1}}, properties: {a: {$ref: '#/$defs/D'}}}", "{}", "{}"],
    ["{$defs: {D: {default: 1}}, properties: {a: {$ref: '#/$defs/D', default: 2}}}", "{}", "{a: 2}"],
    ["properties: {a: {default: 1}, next: {$ref: '#'}}", "{next: {}}", "{a: 1, next: {a: 1}}"],
    [
      "allOf: [{properties: {a: {properties: {b: {default: 1}}}}}, {properties: {a: {default: {}}}}]",
      "{}",
      "{a: {b: 1}}",
    ],
    ["anyOf: [{type: 'null'}, {type: object, properties: {a: {default: 1}}}]", "{}", "{a: 1}"],
    ["anyOf: [{properties: {a: {default: 1}}}, {properties: {b: {default: 2}}}]", "{}", "{a: 1}"],
    ["oneOf: [{required: [x]}, {required: [b], properties: {b: {default: 2}}}]", "{}", "{b: 2}"],
    [
      "oneOf: [{properties: {k: {const: x}, a: {default: 1}}}, {properties: {b: {default: 2}}}]",
      "{k: y}",
      "{k: y, b: 2}",
    ],
    ["{if: {required: [a]}, then: {properties: {b: {default: 1}}}}", "{a: 0}", "{a: 0, b: 1}"],
    ["{if: {required: [a]}, then: {properties: {b: {default: 1}}}}", "{}", "{}"],
    ["properties: {a: {x-telo-ref: K, properties: {b: {default: 1}}}}", "{a: {}}", "{a: {}}"],
    ["properties: {a: {x-telo-type: Telo.Duration, default: 5s}}", "{}", "{a: 5s}"],
  ])("%s fills %s as %s", (schema, value, filled) => {
    expect(fillDefaults(schemaOf(schema), frozen(yaml(value)), pending)).toEqual(yaml(filled));
  });

  it("shares what it does not change, and gives each fill its own copy", () => {
    const schema = schemaOf("properties: {list: {default: [[]]}}");
    const value = { other: {}, list: [] };
    expect(fillDefaults(schema, value)).toBe(value);
    expect(fillDefaults(schema, { other: value }).other).toBe(value);
    expect(fillDefaults(schema, {}).list[0]).not.toBe(fillDefaults(schema, {}).list[0]);
  });

  it("ends on a default that holds itself, and on branches that share a recursive member", () => {
    expect(() => fillDefaults(schemaOf("properties: {a: {$ref: '#', default: {}}}"), {})).toThrow(/levels deep/);
    const branch = (name) => `{required: [${name}], properties: {next: {$ref: '#'}, d: {default: 1}}}`;
    const value = Array.from({ length: 60 }).reduce((next) => ({ next }), {});
    expect(fillDefaults(schemaOf(`anyOf: [${branch("a")}, ${branch("b")}]`), value)).toBe(value);
  });

  it("gives up on unions whose branches multiply", () => {
    const union = "{anyOf: [{required: [a], properties: {d: {default: 1}}}, {required: [b]}]}";
    expect(() => fillDefaults(schemaOf(`allOf: [${Array(12).fill(union)}]`), {})).toThrow(/ways of combining/);
  });
});

describe("normalizeScalars", () => {
  it.each([
    ["type: integer", 3, 3n],
    ["type: integer", new Uint(3n), 3n],
    ["type: integer", 1.5, 1.5],
    ["type: integer", 1e19, 1e19],
    ["type: number", 3n, 3],
    ["type: number", 2n ** 53n + 1n, 2n ** 53n + 1n],
    ["type: [integer, 'null']", 3, 3n],
    ["type: [integer, number]", 3, 3],
    ["anyOf: [{type: integer}, {type: number}]", 3n, 3n],
    ["anyOf: [{type: string}, {x-telo-type: Telo.Uint64}]", 3, new Uint(3n)],
    ["allOf: [{type: number}, {type: integer}]", 3, 3n],
    ["x-telo-type: Telo.Uint64", -1n, -1n],
    ["x-telo-type: Telo.TcpPort", 80, 80n],
    ["{}", 3, 3],
    ["items: [{type: integer}, {type: number}]", [1, 1n, 1], [1n, 1, 1]],
    ["patternProperties: {^n: {type: integer}}", { n1: 1, x: 1 }, { n1: 1n, x: 1 }],
    ["additionalProperties: {type: integer}", new CelMap([[1n, 2]]), new CelMap([[1n, 2n]])],
    ["oneOf: [{type: 'null'}, {type: object, properties: {n: {type: integer}}}]", { n: 1 }, { n: 1n }],
  ])("%s: %s", (schema, value, normalized) => {
    expect(normalizeScalars(schemaOf(schema), frozen(value))).toStrictEqual(normalized);
  });
});

describe("decodeValue", () => {
  const schema = schemaOf(`
    properties:
      at: {anyOf: [{x-telo-type: Telo.Timestamp}, {x-telo-type: Telo.Duration}]}
      keys: {items: {type: string, x-telo-type: Telo.Bytes}}
      url: {anyOf: [{x-telo-type: {name: Telo.Url, scheme: {enum: [amqp]}}}, {type: "null"}]}
      link: {anyOf: [{x-telo-type: Telo.Url}, {type: string}]}
      file: {x-telo-type: Telo.HostPath}`);
  const decoded = (value, options?) => decodeValue(schema, frozen(value), options);

  it("reads text, and leaves as written what does not read", () => {
    expect(decoded({ at: "1m", keys: ["AQ", "AQ=="], file: "a", link: "no url" })).toEqual({
      value: { at: new Duration(60n), keys: [Uint8Array.of(1), "AQ=="], file: "a", link: "no url" },
      refusals: [],
    });
    expect(decoded({ at: "1970-01-01T00:00:01Z" }).value.at).toEqual(new Timestamp(1n));
  });

  it("builds a URL from text or members, and nothing else at a contract boundary", () => {
    for (const url of ["AMQP://h:1", { scheme: "amqp", host: "h", port: 1n }]) {
      expect(decoded({ url, at: "1m" }, { only: "members" }).value).toStrictEqual({
        url: readUrl("amqp://h:1"),
        at: "1m",
      });
    }
  });

  it.each(["amqp://secret#x", "http://secret", { scheme: "amqp", password: "secret" }, readUrl("http://secret")])(
    "refuses %s without quoting it",
    (url) => {
      const { value, refusals } = decoded({ url });
      expect(value.url).toBe(url);
      expect(refusals).toEqual([{ path: ["url"], code: "URL_INVALID", reason: expect.not.stringContaining("secret") }]);
    },
  );

  it("leaves members unbuilt while one is an expression", () => {
    const value = { url: { scheme: "amqp", query: { key: new Pending() } } };
    expect(decoded(value)).toEqual({ value, refusals: [] });
  });

  it("anchors relative host paths only", () => {
    expect(decoded({ file: "a" }, { anchor: "/base" }).value.file).toBe(resolve("/base/a"));
    expect(decoded({ file: "C:\\a" }, { anchor: "/base" }).value.file).toBe("C:\\a");
  });
});

describe("redactSensitive", () => {
  it("hides marked nodes behind references, in lists and in any branch, even of an invalid value", () => {
    const schema = schemaOf(`
      $defs: {Secret: {x-telo-sensitive: true}}
      properties: {tokens: {items: {$ref: "#/$defs/Secret"}}}
      oneOf:
        - {additionalProperties: false}
        - {required: [absent], properties: {login: {x-telo-sensitive: true}, unset: {x-telo-sensitive: true}}}`);
    expect(redactSensitive(schema, frozen({ tokens: ["a"], login: { pin: 1 }, name: "n" }))).toStrictEqual({
      tokens: ["[redacted]"],
      login: "[redacted]",
      name: "n",
    });
  });
});
