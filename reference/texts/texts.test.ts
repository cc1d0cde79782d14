import { describe, expect, test } from "vitest";
import { diagnose, summarize } from "../checker/testing.ts";

const TEXT = '{ $ref: "telo://manifest#/$defs/Text" }';
const VALUES = "{ type: object, x-telo-text-values-for: /label }";

const kind = (name, rest) =>
  `{ kind: Telo.Definition, metadata: { name: ${name} }, capability: Telo.Provider, ${rest} }`;
const fields = (properties) => `schema: { type: object, properties: { ${properties} } }`;
const native = (name, properties) => kind(name, `controllers: [code], ${fields(properties)}`);
const instance = (kindName, name, rest) => `{ kind: Self.${kindName}, metadata: { name: ${name} }, ${rest} }`;
const library = (...documents) =>
  ["{ kind: Telo.Library, metadata: { name: Lib }, lang: en }", ...documents].join("\n---\n");
const check = (...documents) => summarize({ "telo.yaml": library(...documents) });

const LABEL = native("Label", `label: ${TEXT}, values: ${VALUES}`);
const CATALOG = kind("Catalog", 'controllers: [code], schema: { $ref: "telo://manifest#/$defs/TextCatalog" }');
const SET = native(
  "Set",
  "of: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }",
);
const catalog = (name, ...texts) =>
  instance("Catalog", name, `lang: de, texts: [${texts.map((text) => `{ text: ${text}, translation: x }`)}]`);
const SHOWN = [LABEL, instance("Label", "shown", "label: a")];

describe("forwards", () => {
  const wrapper = (name, of, entry) =>
    kind(name, `${fields("words: {}, given: {}")}, resources: [${instance(of, "inner", entry)}]`);
  const WRAPPERS = [
    LABEL,
    wrapper("Inner", "Label", "label: !cel self.words, values: { n: 1 }"),
    wrapper("Outer", "Inner", "words: !cel self.given"),
  ];

  test("what an untyped field forwards into a Text is judged where the consumer wrote it", () => {
    expect(check(...WRAPPERS, instance("Outer", "page", 'given: "{$n}"'))).toEqual([]);
    expect(check(...WRAPPERS, instance("Outer", "page", 'given: "{n}"'))).toEqual(["MESSAGE_SYNTAX_INVALID given"]);
    expect(check(...WRAPPERS, instance("Outer", "page", 'given: "{$m}"'))).toEqual([
      "MESSAGE_PLACEHOLDER_UNBOUND given",
    ]);
  });

  test("an entry's own mistake is reported once, and not at each consumer", () => {
    const documents = [LABEL, wrapper("Inner", "Label", 'label: "{", values: !cel self.given')];
    expect(check(...documents, instance("Inner", "page", "given: {}"))).toEqual([
      "MESSAGE_SYNTAX_INVALID resources[0].label",
    ]);
  });

  test("a template that holds itself twice is followed only so far", () => {
    const entries = ["left", "right"].map((name) => instance("Loop", name, "label: !cel self.label"));
    const loop = kind("Loop", `${fields(`label: ${TEXT}`)}, resources: [${entries}]`);
    const found = check(loop, instance("Loop", "page", 'label: "{"'));
    expect(found.filter((one) => one.startsWith("MESSAGE"))).toEqual(["MESSAGE_SYNTAX_INVALID label"]);
  });
});

describe("annotations", () => {
  test("a pairing may name a text that the parent kind, or another part of an allOf, declares", () => {
    const child = kind("Child", `extends: Self.Parent, ${fields(`values: ${VALUES}`)}`);
    const parts = `allOf: [{ properties: { label: ${TEXT} } }, { properties: { values: ${VALUES} } }]`;
    const documents = [native("Parent", `label: ${TEXT}`), child, native("Parts", `box: { ${parts} }`)];
    expect(
      check(
        ...documents,
        instance("Child", "one", 'label: "{$n}"'),
        instance("Parts", "two", 'box: { label: "{$n}" }'),
      ),
    ).toEqual(["MESSAGE_PLACEHOLDER_UNBOUND label", "MESSAGE_PLACEHOLDER_UNBOUND box.label"]);
  });

  test("each branch of a union may pair its own text", () => {
    const branch = (key) => `{ required: [${key}], properties: { label: ${TEXT}, ${key}: ${VALUES} } }`;
    expect(check(native("Either", `box: { anyOf: [${branch("left")}, ${branch("right")}] }`))).toEqual([]);
  });

  test("a text that two fields pair is the kind's mistake alone", () => {
    const twice = native("Twice", `label: ${TEXT}, values: ${VALUES}, more: ${VALUES}`);
    expect(check(twice, instance("Twice", "one", 'label: "{$n}", values: { n: 1 }'))).toEqual([
      "TEXT_VALUES_FOR_INVALID schema.properties.more.x-telo-text-values-for",
    ]);
  });

  test("a condition decides whether a field is a text", () => {
    const box = `{ if: { required: [shown] }, then: { properties: { label: ${TEXT} } } }`;
    const boxes = [
      instance("Box", "one", 'box: { label: "{" }'),
      instance("Box", "two", 'box: { shown: 1, label: "{" }'),
    ];
    expect(check(native("Box", `box: ${box}`), ...boxes)).toEqual(["MESSAGE_SYNTAX_INVALID box.label"]);
  });
});

describe("catalogs", () => {
  test("a duplicate is reported once, by the innermost catalog or set that holds both entries", () => {
    const outer = instance("Set", "outer", "of: [!ref inner]");
    const inner = instance("Set", "inner", "of: [!ref one, !ref two]");
    const found = check(...SHOWN, CATALOG, SET, catalog("one", "a", "a"), catalog("two", "a"), inner, outer);
    expect(found).toEqual(["MESSAGE_ENTRY_DUPLICATE texts[1]", "MESSAGE_ENTRY_DUPLICATE of[1]"]);
  });

  test("a catalog that holds an expression is refused for that alone", () => {
    expect(check(CATALOG, catalog("one", "a", "a", "!cel \"'b'\""))).toEqual(["MESSAGE_ENTRY_COMPUTED texts[2].text"]);
  });

  test("two isolated imports of one catalog are two members, and two shared ones are one", () => {
    const errorsWith = (lifecycle) => {
      const pack = library(...SHOWN, CATALOG, catalog("german", "a"));
      const application =
        "{ kind: Telo.Application, metadata: { name: App }, imports: { A: ./pack.yaml, B: ./pack.yaml } }";
      return summarize({
        "pack.yaml": pack.replace("lang: en", `lifecycle: ${lifecycle}, exports: { resources: [german] }`),
        "telo.yaml": [application, SET, instance("Set", "all", "of: [!ref A.german, !ref B.german]")].join("\n---\n"),
      });
    };
    expect(errorsWith("isolated")).toEqual(["MESSAGE_ENTRY_DUPLICATE of[1]"]);
    expect(errorsWith("shared")).toEqual([]);
  });

  test("the one duplicate among 50,000 entries is found", () => {
    const texts = Array.from({ length: 50_000 }, (_, index) => `t${index}`);
    const shape = `{ kind: Telo.JsonSchema, metadata: { name: Shown }, schema: { enum: [${texts}] } }`;
    const large = instance(
      "Catalog",
      "large",
      `lang: de, texts: [${texts.map((text) => `{ text: ${text}, translation: x }`)}]`,
    );
    const set = instance("Set", "all", "of: [!ref large, !ref small]");
    expect(check(shape, CATALOG, SET, large, catalog("small", "t49999"), set)).toEqual([
      "MESSAGE_ENTRY_DUPLICATE of[1]",
    ]);
  });
});

describe("one mistake gives one diagnostic", () => {
  const strict = (more) =>
    kind("Badge", `controllers: [code], schema: { ${more}, properties: { label: ${TEXT}, values: ${VALUES} } }`);
  test.each([
    ["required: [values]", "", "SCHEMA_VIOLATION"],
    ["additionalProperties: false", "valeus: { n: 1 }", "SCHEMA_VIOLATION valeus → values"],
    ["type: object", "values: 5", "SCHEMA_VIOLATION values"],
    ["allOf: [{ properties: { values: { required: [n] } } }]", "values: {}", "SCHEMA_VIOLATION values"],
    ["required: [other]", "other: 1", "MESSAGE_PLACEHOLDER_UNBOUND label"],
  ])("under %s, with %j", (schema, written, expected) => {
    expect(check(strict(schema), instance("Badge", "badge", `label: "{$n}", ${written}`))).toEqual([expected]);
  });

  test.each([
    ["3", "FUNCTION_ARGUMENT_MISMATCH"],
    ["null", "FUNCTION_ARGUMENT_MISMATCH"],
    ["{'n': true}", "FUNCTION_ARGUMENT_MISMATCH"],
    ["{'m': 'a'}", "MESSAGE_PLACEHOLDER_UNBOUND"],
  ])("with %s as a call's values", (values, code) => {
    const strings = "{ type: object, additionalProperties: { type: string }, x-telo-text-values-for: /label }";
    const fn = (name, params, body) =>
      `{ kind: Telo.Function, metadata: { name: ${name} }, params: [${params}], returns: { schema: {} }, body: !cel "${body}" }`;
    const say = fn("say", `{ name: label, schema: ${TEXT} }, { name: values, schema: ${strings} }`, "1");
    expect(check(say, fn("caller", "", `Self.say('{$n}', ${values})`))).toEqual([`${code} body`]);
  });
});

describe("an import", () => {
  const importing = (entry, ...documents) =>
    [`{ kind: Telo.Library, metadata: { name: Top }, imports: { Kit: ./kit.yaml, Lib: ${entry} } }`, ...documents].join(
      "\n---\n",
    );
  const kit = library(CATALOG, SET).replace("name: Lib", "name: Kit");
  const borrowing = (name, imports, ...documents) =>
    [
      `{ kind: Telo.Library, metadata: { name: ${name} }, imports: { Kit: ./kit.yaml, ${imports} }, resources: { loan: { kind: Kit.Catalog } } }`,
      ...documents,
    ]
      .join("\n---\n")
      .replaceAll("Self.", "Kit.");
  const low = borrowing("Low", "", catalog("own", "a"), instance("Set", "all", "of: [!ref own, !ref loan]"));
  const mid = borrowing("Mid", "Low: { source: ./low.yaml, resources: { loan: !ref loan } }");

  test.each(["low", "mid"])("answers for the catalog that it supplies to %s", (name) => {
    const errors = (text) => {
      const top = importing(
        `{ source: ./${name}.yaml, resources: { loan: !ref mine } }`,
        catalog("mine", text).replace("Self.", "Kit."),
      );
      return summarize({ "telo.yaml": top, "kit.yaml": kit, "low.yaml": low, "mid.yaml": mid }).filter(
        (one) => !one.includes("UNUSED"),
      );
    };
    expect([errors("a"), errors("b")]).toEqual([["MESSAGE_ENTRY_DUPLICATE imports.Lib.resources.loan"], []]);
  });

  test("names each faulty kind of its library", () => {
    const faulty = (name) => native(name, 'label: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: accessor }');
    const found = diagnose({
      "telo.yaml": importing("./lib.yaml"),
      "kit.yaml": kit,
      "lib.yaml": library(faulty("One"), faulty("Two")),
    });
    expect(found.map(({ message }) => /at (\S+):/.exec(message)[1])).toEqual([
      "One.schema.properties.label",
      "Two.schema.properties.label",
    ]);
  });
});
