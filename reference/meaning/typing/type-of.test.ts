import { expect, test } from "vitest";
import { describeType } from "../../cel/typing/types.ts";
import { app, declared, moduleOf } from "../../checker/testing.ts";
import { declarationsOf } from "../../manifest/index.ts";
import { typeOf } from "../index.ts";

const closed = (properties: string) => `{ type: object, additionalProperties: false, properties: { ${properties} } }`;
const KEYS = "variables: { size: { type: integer, env: S } }\nports: { web: { env: P } }";
const COUNTER = declared("Kit.Tool", "counter", `outputType: ${closed("count: { type: integer }")}`);
const TAKES = `inputType: ${closed("word: { type: string }, marks: { type: array, items: { type: boolean } }")}`;
const flow = (fields: string) => declared("Kit.Flow", "flow", `${TAKES}, ${fields}`);
const template = (fields: string, capability = "Invocable") =>
  declared(
    "Telo.Definition",
    "Vice",
    `capability: Telo.${capability}, schema: ${closed("grip: { type: number }")}, ${TAKES}, ${fields}`,
  );

/** Each place holds the expression at `HERE`. */
const PLACES = {
  creation: declared("Kit.Tool", "saw", "any: HERE"),
  call: declared("Kit.Tool", "saw", `${TAKES}, late: HERE`),
  step: flow("over: !cel inputs.marks, steps: [{ name: a, invoke: !ref counter }, { name: b, value: HERE }]"),
  catch: flow("steps: [{ name: a, try: [], catch: [{ name: b, value: HERE }] }]"),
  finally: flow("steps: [{ name: a, try: [], finally: [{ name: b, value: HERE }] }]"),
  outputs: flow("steps: [{ name: a, invoke: !ref counter }], outputs: HERE"),
  binding: declared("Kit.Sum", "sum", "bindings: { twice: 2 }, value: HERE"),
  route: declared(
    "Kit.Route",
    "route",
    `handler: !ref counter, request: { schema: { body: { type: string } } }, stateType: { type: boolean }, reply: HERE`,
  ),
  entry: template(`resources: [${declared("Kit.Tool", "inner", "any: HERE")}]`),
  inward: template("invoke: !ref counter, inputs: HERE"),
  provider: template("provide: !ref counter, inputs: HERE", "Provider"),
  outward: template("invoke: !ref counter, result: HERE"),
  body: declared("Telo.Function", "half", "params: [{ name: whole, schema: { type: number } }], body: HERE"),
};

test.each<[keyof typeof PLACES, string, string]>([
  ["creation", "variables.size", "int"],
  ["creation", "variables.other", "CEL_UNKNOWN_FIELD"],
  ["creation", "ports.web", "int"],
  ["creation", "module.name", "string"],
  ["creation", "resources.counter.anything", "dyn"],
  ["creation", "resources.Kit.hammer.anything", "dyn"],
  ["creation", "resources.Kit.chisel", "CEL_UNKNOWN_FIELD"],
  ["creation", "resources.nobody", "CEL_UNKNOWN_FIELD"],
  ["creation", "resources.one", "CEL_UNKNOWN_FIELD"],
  ["creation", "resources['store'].status.free", "int"],
  ["creation", "Self.one()", "int"],
  ["creation", "inputs", "CEL_UNKNOWN_IDENTIFIER"],
  ["creation", "self", "CEL_UNKNOWN_IDENTIFIER"],
  ["call", "inputs.word", "string"],
  ["call", "resources.store.status.used", "CEL_UNKNOWN_FIELD"],
  ["step", "inputs.word", "string"],
  ["step", "item", "bool"],
  ["step", "steps.a.result.count", "int"],
  ["step", "steps.c", "CEL_UNKNOWN_FIELD"],
  ["step", "error", "CEL_UNKNOWN_IDENTIFIER"],
  ["catch", "error.code", "string"],
  ["finally", "error.code", "CEL_NULLABLE_ACCESS"],
  ["outputs", "steps.a.result.count", "int"],
  ["outputs", "item", "CEL_UNKNOWN_IDENTIFIER"],
  ["binding", "twice", "dyn"],
  ["route", "request.body + request.path", "string"],
  ["route", "result.count", "int"],
  ["route", "state", "bool"],
  ["entry", "self.grip", "double"],
  ["entry", "self.name", "string"],
  ["entry", "self.other", "CEL_UNKNOWN_FIELD"],
  ["entry", "inputs", "CEL_UNKNOWN_IDENTIFIER"],
  ["inward", "inputs.word", "string"],
  ["provider", "inputs", "CEL_UNKNOWN_IDENTIFIER"],
  ["outward", "result.count", "int"],
  ["body", "whole", "double"],
  ["body", "variables", "CEL_UNKNOWN_IDENTIFIER"],
])("at %s, %s is %s", (place, source, expected) => {
  const module = moduleOf(
    app(
      KEYS,
      COUNTER,
      declared("Kit.Store", "store"),
      declared("Telo.Function", "one", "returns: { schema: { type: integer } }, body: 1"),
      PLACES[place].replace("HERE", `!cel "${source}"`),
    ),
  );
  const fields = declarationsOf(module).flatMap(({ layout }) => layout.expressions);
  const typed = fields.filter(({ expression }) => expression.source === source).map(typeOf);
  expect(typed.map(({ type, issues }) => issues[0]?.code ?? describeType(type))).toEqual([expected]);
});
