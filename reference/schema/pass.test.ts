import { inspect } from "node:util";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CelMap, freezeDeep, Stream, Timestamp, Uint } from "../values/index.ts";
import {
  decodeValue,
  fillDefaults,
  fillingShortcut,
  linkSchema,
  normalizeScalars,
  normalizingShortcut,
  validate,
} from "./index.ts";
import { schemaOf } from "./testing.ts";

function compiled(shortcutOf, schema) {
  const shortcut = shortcutOf(schema);
  for (let count = 0; count < 2000; count++) shortcut(null);
  return shortcut;
}

function walked(prepare, schema, given) {
  try {
    const { value } = decodeValue(schema, prepare(schema, given), { only: "members" });
    return validate(schema, value).length === 0 ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A value with the order of its members, and whether it is the very one given. */
const shown = (value, given) => `${Object.is(value, given)} ${inspect(value, { depth: 9 })}`;

describe("a compiled pass", () => {
  it("gives what the walks give", () => {
    const key = fc.constantFrom("a", "a", "b", "b", "ab", "constructor", "__proto__");
    const record = (held) => fc.dictionary(key, held, { noNullPrototype: true, maxKeys: 3 });
    const json = fc.constantFrom(null, true, 0, 1, 1n, 1.5, "", "a", "A://h");
    const live = [
      new Uint(1n),
      new Timestamp(1n),
      new Stream([]),
      new CelMap([["a", 1]]),
      Object.create(null),
      2n ** 63n,
    ];
    const { value, schema } = fc.letrec((tie) => {
      const child = fc.oneof({ maxDepth: 3 }, fc.constantFrom(true, { type: "integer" }, false), {
        arbitrary: tie("schema"),
        weight: 5,
      });
      const member = fc.oneof({ arbitrary: child, weight: 5 }, fc.constant({ $ref: "#" }));
      const children = fc.array(child, { minLength: 1, maxLength: 3 });
      const keywords = [
        ["type", fc.constantFrom("object", "array", "integer", "number", ["object", "null"], ["string", "integer"])],
        ["default", fc.oneof(json, fc.constantFrom({}, [{}]))],
        ["properties", record(member)],
        ["required", fc.uniqueArray(key, { maxLength: 1 })],
      ];
      const rarer = [
        ["const", json],
        ["minimum", fc.constant(1)],
        ["maxProperties", fc.constant(1)],
        ["uniqueItems", fc.constant(true)],
        ["x-telo-type", fc.constantFrom("Telo.Url", "Telo.Stream", "Telo.Uint64", "Telo.Timestamp")],
        ["x-telo-ref", fc.constant("K")],
        ["items", fc.oneof(member, member, children)],
        ["patternProperties", member.map((one) => ({ "^a": one }))],
        ["dependencies", record(child)],
        ...["allOf", "anyOf", "oneOf"].map((name) => [name, children]),
        ...["additionalProperties", "propertyNames", "contains", "not", "if", "then"].map((name) => [name, child]),
      ];
      const oneOf = (list) => fc.oneof(...list.map(([name, held]) => fc.tuple(fc.constant(name), held)));
      const tagged = (tag) => record(member).map((others) => ({ properties: { ...others, a: { const: tag } } }));
      return {
        value: fc.oneof({ maxDepth: 3 }, json, fc.constantFrom(...live), fc.array(tie("value"), { maxLength: 2 }), {
          arbitrary: record(tie("value")),
          weight: 4,
        }),
        schema: fc.oneof(
          {
            arbitrary: fc
              .array(fc.oneof(oneOf(keywords), oneOf(rarer)), { minLength: 1, maxLength: 4 })
              .map(Object.fromEntries),
            weight: 8,
          },
          fc.tuple(tagged(1), tagged("a")).map((branches) => ({ oneOf: branches })),
        ),
      };
    });
    const agrees = fc.property(schema, fc.array(value, { minLength: 20, maxLength: 20 }), (raw, values) => {
      const linked = linkSchema(raw).schema;
      for (const [shortcutOf, prepare] of [
        [fillingShortcut, fillDefaults],
        [normalizingShortcut, normalizeScalars],
      ]) {
        const shortcut = compiled(shortcutOf, linked);
        expect(freezeDeep(values).map((one) => shown(shortcut(one), one))).toEqual(
          values.map((one) => shown(walked(prepare, linked, one), one)),
        );
      }
    });
    fc.assert(agrees, { seed: 1, numRuns: 120 });
  });

  it("is made for a large value at once, and for a small one only after many", () => {
    const rowsOf = (length) => ({ rows: Array.from({ length }, () => ({})) });
    const shortcut = fillingShortcut(schemaOf("properties: {rows: {items: {properties: {tags: {default: []}}}}}"));
    expect(shortcut(rowsOf(3))).toBeUndefined();
    const { rows } = shortcut(rowsOf(3000));
    expect([rows.length, rows[0]]).toEqual([3000, { tags: [] }]);
    expect(rows[0].tags).not.toBe(rows[1].tags);
  });

  it("shares what it does not change, and keeps a member under a symbol", () => {
    const shortcut = compiled(normalizingShortcut, schemaOf("additionalProperties: {items: {type: integer}}"));
    const given = { same: [1n], other: [1], absent: undefined, [Symbol.for("note")]: 1 };
    expect(shortcut(given)).toStrictEqual({ ...given, other: [1n] });
    expect(shortcut(given).same).toBe(given.same);
  });

  it("reads any number of names, and each as text", () => {
    const names = ['"]; throw 1; //', "`\u2028\\", ...Array.from({ length: 100 }, (_, index) => `n${index}`)];
    const each = (held) => Object.fromEntries(names.map((name) => [name, held]));
    const { schema } = linkSchema({ properties: each({ type: "integer", default: 1 }), required: names });
    expect(compiled(fillingShortcut, schema)({})).toEqual(each(1));
    expect(compiled(normalizingShortcut, schema)(each(1))).toEqual(each(1n));
    expect(compiled(fillingShortcut, schema)({ n99: "a" })).toBeUndefined();
  });

  it("leaves a value that holds itself to the walks", () => {
    const cyclic = [];
    cyclic.push(cyclic);
    expect(compiled(fillingShortcut, schemaOf("items: {$ref: '#'}"))(cyclic)).toBeUndefined();
  });
});
