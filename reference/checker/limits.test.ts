import { expect, test } from "vitest";
import { diagnose } from "./testing.ts";

const APP = "{ kind: Telo.Application, metadata: { name: App } }";
const found = (...documents) => diagnose({ "telo.yaml": [APP, ...documents].join("\n---\n") });

test.each([
  ["PATTERN_TOO_COSTLY", `{ not: { pattern: '^(a+)+\\1$' } }`, `${"a".repeat(60)}_`],
  ["VALUE_TOO_DEEP", `{ properties: { next: { $ref: "#/properties/one", default: {} } } }`, "{}"],
])("%s is reported at the resource", (code, schema, value) => {
  const kind = `{ kind: Telo.Definition, metadata: { name: Gate }, capability: Telo.Invocable, controllers: [gate], schema: { properties: { one: ${schema} } } }`;
  expect(found(kind, `{ kind: Self.Gate, metadata: { name: it }, one: ${value} }`)).toMatchObject([{ code, line: 5 }]);
});

test.each([
  ["string", []],
  [
    "integer",
    [{ code: "FUNCTION_RETURN_MISMATCH", message: expect.stringContaining("next.….last: expected integer") }],
  ],
])("two rings of shapes are compared in every pair: %s", (type, expected) => {
  const ring = (name, size, last) =>
    Array.from({ length: size }, (_, index) => {
      const next = `{ anyOf: [!ref ${name}${(index + 1) % size}, { type: "null" }] }`;
      const properties = `{ next: ${next}, last: ${index === size - 1 ? `{ type: ${last} }` : "{}"} }`;
      return `{ kind: Telo.JsonSchema, metadata: { name: ${name}${index} }, schema: { type: object, properties: ${properties} } }`;
    });
  const pass = `{ kind: Telo.Function, metadata: { name: pass }, params: [{ name: x, schema: !ref A0 }], returns: { schema: !ref B0 }, body: !cel x }`;
  expect(found(...ring("A", 40, "string"), ...ring("B", 41, type), pass)).toMatchObject(expected);
});
