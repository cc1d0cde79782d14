// biome-ignore-all lint/suspicious/noTemplateCurlyInString: manifests write holes so
import { describe, expect, test } from "vitest";
import { app, declared, summarize } from "../checker/testing.ts";

const tool = (fields: string) => declared("Kit.Tool", "saw", fields);
const flow = (fields: string) => declared("Kit.Flow", "flow", fields);
const kind = (fields: string, name = "Vice") => declared("Telo.Definition", name, fields);
const field = (schema: string) => kind(`capability: Telo.Invocable, schema: { properties: { a: ${schema} } }`);
const STORE = declared("Kit.Store", "store", "shelves: 1");
const AT = "schema.properties.a";

describe.each<[string, [string, string | string[], ...string[]][]]>([
  [
    "kinds",
    [
      ["a misspelt kind", declared("Kit.Tol", "a", "b: !cel c"), "UNDEFINED_KIND kind → Kit.Tool"],
      ["a misspelt alias", declared("Kitt.Tool", "a"), "UNDEFINED_KIND kind → Kit.Tool"],
      ["no prefix", [kind(""), declared("Vice", "a")], "UNDEFINED_KIND kind → Self.Vice"],
      ["a private kind", declared("Kit.Hidden", "a"), "KIND_NOT_EXPORTED kind"],
      ["an abstract", declared("Kit.Part", "a"), "ABSTRACT_KIND_INSTANTIATED kind"],
      ["a misspelt key", kind("controlers: []"), "SCHEMA_VIOLATION controlers → controllers"],
      ["controllers on an abstract", declared("Telo.Abstract", "A", "controllers: []"), "SCHEMA_VIOLATION controllers"],
      ["base beside controllers", kind("extends: Kit.Tool, base: {}, controllers: []"), "BASE_WITH_TEMPLATE_BODY base"],
      ["base with no parent", kind("base: {}"), "SCHEMA_VIOLATION base"],
      [
        "base against the parent's schema",
        kind("extends: Kit.Tool, base: { size: a }"),
        "BASE_SCHEMA_MISMATCH base.size",
      ],
      ["a capability", kind("capability: Invocable"), "CAPABILITY_UNKNOWN capability → Telo.Invocable"],
      ["a constraint as a capability", kind("capability: Telo.Executable"), "CAPABILITY_NOT_DECLARABLE capability"],
      [
        "an unknown parent, and nothing about instances",
        [kind("extends: Kit.Tol"), declared("Self.Vice", "a", "b: !cel c")],
        "EXTENDS_UNKNOWN_TARGET extends → Kit.Tool",
      ],
      [
        "a loop of parents",
        [kind("extends: Self.Jaw"), kind("extends: Self.Vice", "Jaw")],
        "EXTENDS_UNKNOWN_TARGET extends",
      ],
      [
        "another capability",
        kind("extends: Kit.Tool, capability: Telo.Service"),
        "EXTENDS_CAPABILITY_MISMATCH capability",
      ],
      [
        "nothing to inherit throws from",
        kind("extends: Kit.Sum, throws: { inherit: true }"),
        "INHERIT_WITHOUT_STEP_CONTEXT throws.inherit",
      ],
      ["a step body to inherit them from", kind("extends: Kit.Flow, throws: { inherit: true }")],
    ],
  ],
  [
    "schemas and annotations",
    [
      ["a malformed keyword", field("{ type: text }"), `SCHEMA_VIOLATION ${AT}.type`],
      ["an unknown shape", field("!ref Order"), `SCHEMA_TYPE_REF_UNRESOLVED ${AT}`],
      [
        "a shape's unknown parent",
        declared("Telo.JsonSchema", "A", "extends: B, schema: {}"),
        "UNRESOLVED_REFERENCE extends",
      ],
      [
        "a shape's rule",
        declared("Telo.JsonSchema", "A", "schema: {}, rules: [{ condition: 'this >', code: B }]"),
        "CEL_SYNTAX_ERROR rules[0].condition",
      ],
      ["a value type", field("{ x-telo-type: Telo.Byte }"), `X_TELO_TYPE_UNKNOWN ${AT}.x-telo-type → Telo.Bytes`],
      [
        "a type argument",
        field("{ x-telo-type: { name: Telo.Url, schem: {} } }"),
        `X_TELO_TYPE_ARGUMENT_UNKNOWN ${AT}.x-telo-type.schem → scheme`,
      ],
      [
        "a slot's kind",
        field("{ x-telo-ref: { kind: Kit.Prt, use: call } }"),
        `X_TELO_REF_UNRESOLVED ${AT}.x-telo-ref.kind → Kit.Part`,
      ],
      ["a slot with no kind", field("{ x-telo-ref: { use: call } }"), `X_TELO_REF_MISSING_KIND ${AT}.x-telo-ref`],
      ["a slot with no use", field("{ x-telo-ref: { kind: Kit.Part } }"), `X_TELO_REF_MISSING_USE ${AT}.x-telo-ref`],
      [
        "a slot's use",
        field("{ x-telo-ref: { kind: Kit.Part, use: cal } }"),
        `X_TELO_REF_INVALID_USE ${AT}.x-telo-ref.use → call`,
      ],
      ["a moment", field("{ x-telo-eval: compiled }"), `SCHEMA_VIOLATION ${AT}.x-telo-eval → compile`],
      ["a schema from nowhere", field("{ x-telo-schema-from: store }"), `INVALID_SCHEMA_FROM ${AT}.x-telo-schema-from`],
      [
        "a schema that is not lent",
        field("{ x-telo-schema-from: Kit.Store/$defs/No }"),
        `SCHEMA_FROM_MISSING_PATH ${AT}.x-telo-schema-from`,
      ],
      [
        "an annotation that is not modelled, once",
        field("{ x-telo-glow: 1, items: { x-telo-glow: 2 } }"),
        `NOT_CHECKED ${AT}.x-telo-glow`,
      ],
      ["one on the definition itself", kind("x-telo-glow: 1"), "NOT_CHECKED x-telo-glow"],
      ["one in an example, which is data", field("{ examples: [{ x-telo-glow: 1 }] }")],
      [
        "a fragment that is not modelled",
        field("{ $ref: 'telo://manifest#/$defs/Backoff' }"),
        `NOT_CHECKED ${AT}.$ref`,
      ],
      [
        "a misspelt fragment",
        field("{ $ref: 'telo://manifest#/$defs/Steps' }"),
        `UNRESOLVED_REFERENCE ${AT}.$ref → telo://manifest#/$defs/Step`,
      ],
      ["a tag that is not modelled", tool("late: !sql 'select ${{ inputs.a }}'"), "NOT_CHECKED late"],
    ],
  ],
  [
    "configuration",
    [
      ["a schema that requires `metadata`", STORE],
      ["a missing field", declared("Kit.Store", "a"), "SCHEMA_VIOLATION"],
      [
        "a misspelt one is one mistake",
        declared("Kit.Store", "a", "shelvs: !cel nope"),
        "SCHEMA_VIOLATION shelvs → shelves",
      ],
      ["a wrong type, inline", tool("next: { kind: Kit.Tool, size: a }"), "SCHEMA_VIOLATION next.size"],
      ["text that is decoded", tool("since: '2030-01-01T00:00:00Z', site: 'https://a.test'")],
      ["text that is not", tool("since: soon"), "SCHEMA_VIOLATION since"],
      ["no URL", tool("site: a.test"), "URL_INVALID site"],
      ["a relative host path", tool("home: data"), "HOST_PATH_RELATIVE home"],
      [
        "a borrowed schema",
        [STORE, tool("store: !ref store, options: { cold: 1 }")],
        "DEPENDENT_SCHEMA_MISMATCH options.cold",
      ],
      ["a step of no form", flow("steps: [{ name: a, vale: 1 }]"), "SCHEMA_VIOLATION steps[0]"],
      ["a reference in a scope", flow("with: [!ref Kit.hammer]"), "SCOPE_ENTRY_NOT_INLINE with[0]"],
      ["an embed", tool("label: !include-text kit.yaml, home: !module-path .")],
      ["bytes for text", tool("label: !include-bytes kit.yaml"), "SCHEMA_VIOLATION label"],
      ["an embed above the module", tool("label: !include-text a/../../b"), "INCLUDE_PATH_ESCAPES_MODULE label"],
      ["a pattern as an embed", tool("label: !include-text '*.md'"), "INCLUDE_PATH_INVALID label"],
    ],
  ],
  [
    "references",
    [
      ["a misspelt name", [STORE, tool("store: !ref stor")], "UNRESOLVED_REFERENCE store → store"],
      ["a private resource", tool("next: !ref Kit.chisel"), "UNRESOLVED_REFERENCE next"],
      [
        "a scoped name from outside",
        [flow(`with: [${declared("Kit.Tool", "inner")}]`), tool("next: !ref inner")],
        "UNRESOLVED_REFERENCE next",
      ],
      ["in a template", kind(`resources: [${tool("")}], invoke: !ref sow`), "TEMPLATE_DISPATCH_UNKNOWN invoke → saw"],
      ["where data belongs", tool("label: !ref Kit.hammer"), "SCHEMA_VIOLATION label"],
      ["a bare name", [STORE, tool("store: store")], "INVALID_REFERENCE_FORM store → !ref store"],
      ["a kind and a name", tool("next: { kind: Kit.Tool, name: b }"), "INVALID_REFERENCE_FORM next"],
      ["another kind", [STORE, tool("next: !ref store")], "REFERENCE_KIND_MISMATCH next"],
      [
        "a provider as a step's target",
        [STORE, flow("steps: [{ name: a, invoke: !ref store }]")],
        "REFERENCE_KIND_MISMATCH steps[0].invoke",
      ],
      ["an expression at a slot", tool("next: !cel nope"), "REF_SLOT_COMPUTED next"],
      ["an expression above one", tool("crew: !cel '[]'"), "REF_SLOT_COMPUTED crew"],
      ["a forward at and above one", kind(`resources: [${tool("next: !cel self.a, crew: !cel self.b")}]`)],
      ["a computed use", tool("job: !ref Kit.hammer, later: !cel 'true'"), "X_TELO_REF_DYNAMIC_SELECTOR later"],
    ],
  ],
  [
    "expressions",
    [
      ["syntax", tool("any: !cel '1 +'"), "CEL_SYNTAX_ERROR any"],
      ["a function", tool("any: !cel uper('a')"), "CEL_UNKNOWN_FUNCTION any → upper"],
      ["a double for an integer", tool("size: !cel '1.5'"), "CEL_TYPE_ERROR size"],
      [
        "text for a predicate",
        flow("steps: [{ name: a, if: !cel module.name, then: [] }]"),
        "CEL_TYPE_ERROR steps[0].if",
      ],
      ["computed text is not decoded", tool("since: !cel module.name"), "CEL_TYPE_ERROR since"],
      ["text for a host path", tool("home: !cel module.name"), "HOST_PATH_UNTYPED_SOURCE home"],
      ["where nothing evaluates", tool("label: !cel nope"), "CEL_IN_NON_EVAL_FIELD label"],
      ["a provider's status at creation", [STORE, tool("size: !cel resources.store.status.free")]],
      ["a list in a hole", tool("any: !interpolate 'a ${{ [1] }}'"), "INTERPOLATION_HOLE_NOT_CONVERTIBLE any"],
      ["an untagged hole", tool("any: 'a ${{ 1 }}'"), "DEPRECATED_UNTAGGED_INTERPOLATION any"],
      ["one that never closes", tool("any: 'a ${{ 1'"), "UNTAGGED_INTERPOLATION any"],
      ["one in literal text", tool("label: !literal 'a ${{ 1'")],
      ["an accessor's chain", declared("Kit.Grid", "a", "cell: !cel row.b.c")],
      [
        "an accessor that computes",
        declared("Kit.Grid", "a", "cell: !cel row.b + nope"),
        "ACCESSOR_NOT_PLAIN_CHAIN cell",
      ],
      ["one from a global root", declared("Kit.Grid", "a", "cell: !cel module.name"), "ACCESSOR_NOT_PLAIN_CHAIN cell"],
      ["one with a nested tag", declared("Kit.Grid", "a", "cell: [!cel row.b]"), "ACCESSOR_NOT_PLAIN_CHAIN cell[0]"],
      [
        "a binding named as a root",
        declared("Kit.Sum", "a", "bindings: { inputs: 1 }"),
        "BINDING_NAME_RESERVED bindings.inputs",
      ],
      [
        "bindings in a loop",
        declared("Kit.Sum", "a", "bindings: { b: !cel c, c: [!cel b] }"),
        "BINDING_CYCLE bindings.b",
      ],
    ],
  ],
])("%s", (_, rows) => {
  test.each(rows.map(([title, documents, ...expected]) => ({ title, documents, expected })))(
    "$title",
    ({ documents, expected }) => expect(summarize(app("", ...[documents].flat()))).toEqual(expected),
  );
});

test.each([
  ["targets: [!ref flow, { ref: !ref flow, when: !cel 'true' }, { invoke: !ref Kit.hammer }]"],
  ["targets: [flow]", "INVALID_REFERENCE_FORM targets[0] → !ref flow"],
  ["targets: [!ref Kit.hammer]", "REFERENCE_KIND_MISMATCH targets[0]"],
  ["targets: [{ invoke: !ref flow, input: {} }]", "SCHEMA_VIOLATION targets[0].input → inputs"],
  ["targets: [{ name: a, value: 1 }]", "SCHEMA_VIOLATION targets[0]"],
  ["logging: { attributes: { a: !include-text b } }", "INCLUDE_OUTSIDE_RESOURCE logging.attributes.a"],
])("the application's %s", (keys, ...expected) => {
  expect(summarize(app(keys, flow("")))).toEqual(expected);
});

test("a schema that a sibling's kind lacks is named as not checked", () => {
  const bare = declared("Telo.Definition", "Bare", "capability: Telo.Provider, controllers: [bare]");
  const tool = declared("Kit.Tool", "tool", "store: { kind: Self.Bare }, options: { cold: 1 }");
  expect(summarize(app("", bare, tool))).toEqual(["NOT_CHECKED options"]);
});

test("an argument or a step's value is data, whatever its keys", () => {
  const steps =
    "[{ name: a, invoke: !ref Kit.hammer, inputs: { x-telo-ref: 1 } }, { name: b, value: { x-telo-type: no } }]";
  expect(summarize(app("", declared("Kit.Flow", "flow", `steps: ${steps}`)))).toEqual([]);
});

test("an application's logging reads no resource", () => {
  expect(summarize(app('logging: { attributes: { tool: !cel "resources.Kit.hammer" } }'))).toEqual([
    "CEL_UNKNOWN_IDENTIFIER logging.attributes.tool",
  ]);
});

test("templates that double at each level are refused once, at the limit", () => {
  const level = (index) => {
    const inner = index === 0 ? "Kit.Tool" : `Self.Level${index - 1}`;
    const body = `resources: [${declared(inner, "left")}, ${declared(inner, "right")}]`;
    return declared("Telo.Definition", `Level${index}`, `capability: Telo.Invocable, ${body}`);
  };
  const levels = Array.from({ length: 40 }, (_, index) => level(index));
  expect(summarize(app("", ...levels))).toEqual(["SCHEMA_VIOLATION metadata.name"]);
});

test("a list marked x-telo-step-context holds steps", () => {
  const schema =
    "{ properties: { steps: { type: array, x-telo-step-context: { invoke: invoke }, items: { oneOf: [{ $ref: 'telo://manifest#/$defs/InvokeStep' }, { required: [value] }] } } } }";
  const older = declared(
    "Telo.Definition",
    "Older",
    `capability: Telo.Runnable, controllers: [older], schema: ${schema}`,
  );
  const steps = (read) =>
    `steps: [{ name: first, invoke: !ref Kit.hammer }, { name: next, value: !cel "steps.${read}.result" }]`;
  const found = (read) => summarize(app("", older, declared("Self.Older", "job", steps(read))));
  expect([found("first"), found("frist")]).toEqual([[], ["CEL_UNKNOWN_FIELD steps[1].value → first"]]);
});
