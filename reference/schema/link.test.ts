import { describe, expect, it } from "vitest";
import {
  conjuncts,
  fillDefaults,
  fragments,
  linkSchema,
  mergeSchemas,
  provenanceOf,
  validate,
  walkSchema,
} from "./index.ts";
import { schemaOf, yaml } from "./testing.ts";

class Ref {
  tag = "ref";
  target: string;
  constructor(target: string) {
    this.target = target;
  }
}

const problemsOf = (text: string) => linkSchema(yaml(text)).problems.map(({ path, cause }) => [cause, ...path]);

describe("linkSchema", () => {
  it("links pointers, with their escapes, to the very node", () => {
    const schema = schemaOf(`{$defs: {"a/b c": {type: string}}, items: [{$ref: "#/$defs/a~1b%20c"}, {$ref: "#"}]}`);
    expect(schema.items[0].$ref).toBe(schema.$defs["a/b c"]);
    expect(schema.items[1].$ref).toBe(schema);
  });

  it.each([
    "{items: {$ref: '#bay'}, $defs: {x: {$id: '#bay', title: it}}}",
    "{items: {$ref: '#bay'}, $defs: {x: {$anchor: bay, title: it}}}",
    "{items: {$ref: '#bay'}, $defs: {enum: {$id: '#bay', title: it}}, enum: [{$id: '#bay'}]}",
    "{items: {$ref: '#bay'}, notes: {$id: '#bay'}, not: {not: {$id: '#bay', title: it}}}",
    "{items: {$ref: bay}, components: {schemas: {Bay: {$id: bay, title: it}}}}",
    "{$id: 'https://depot.test/a/b', items: {$ref: ../bay}, not: {$id: /bay, title: it}}",
    "{$id: 'urn:depot:gate', items: {$ref: 'urn:depot:gate#/not'}, not: {title: it}}",
    "{items: {$ref: 'yard/bay#door'}, not: {$id: yard/, not: {$id: bay, not: {$id: '#door', title: it}}}}",
    "{$defs: {x: {}}, items: {$id: inner, $ref: '#/$defs/x', $defs: {x: {title: it}}}}",
    "{items: {$ref: 'telo://Self/Bay#door'}}",
  ])("follows identifiers in %s", (text) => {
    const named = () => schemaOf("not: {$id: '#door', title: it}");
    expect(conjuncts(schemaOf(text, { named }).items).at(-1).title).toBe("it");
  });

  it("knows the schema of schemas, and fills nothing from it", () => {
    const schema = schemaOf("$ref: 'http://json-schema.org/draft-07/schema#'");
    expect(validate(schema, yaml("items: {minItems: -1}"))).toMatchObject([{ path: ["items", "minItems"] }]);
    expect(fillDefaults(schema, {})).toEqual({});
  });

  it("links a built-in fragment to its singleton", () => {
    expect(schemaOf(`$ref: "telo://manifest#/$defs/Text"`).$ref).toBe(fragments.Text);
  });

  it("links only schema positions, and contexts against the same document", () => {
    const schema = schemaOf(`
      properties: {default: {$ref: "#"}, __proto__: true, never: false}
      default: {$ref: nowhere}
      additionalProperties: false
      x-telo-context: {properties: {item: {$ref: "#"}}}`);
    expect(schema.properties.default.$ref).toBe(schema);
    expect(Object.keys(schema.properties)).toEqual(["default", "__proto__", "never"]);
    expect(schema).toMatchObject({ default: { $ref: "nowhere" }, additionalProperties: false });
    expect(schema.properties.never).toEqual({ not: {} });
    expect(schema["x-telo-context"].properties.item.$ref).toBe(schema);
  });

  it("links shapes that name each other without reading them", () => {
    const shapes = { Tree: {}, "Self.Leaf": {} };
    const named = (name: string) => shapes[name];
    const tree = linkSchema({ items: { $ref: "telo://Self/Leaf#/$defs/Id" } }, { named, into: shapes.Tree, owner: 1 });
    const raw = { $defs: { Id: { type: "string" } }, items: new Ref("Tree") };
    const leaf = linkSchema(raw, { named, into: shapes["Self.Leaf"], owner: 2 });
    expect([tree.problems, leaf.problems, tree.lateProblems()]).toEqual([[], [], []]);
    expect(leaf.schema.items.$ref).toBe(tree.schema);
    expect(validate(tree.schema, ["a", 1])).toMatchObject([{ path: [1], keyword: "type" }]);
    expect([provenanceOf(tree.schema.items).owner, provenanceOf(conjuncts(tree.schema.items).at(-1)).owner]).toEqual([
      1, 2,
    ]);
  });

  it("reports late a pointer to nothing in a shape, and a loop through shapes", () => {
    const shapes = { A: {}, B: {}, "Self.A": schemaOf("default: {type: string}") };
    const named = (name: string) => shapes[name];
    expect(linkSchema({ $ref: "telo://Self/A#/default" }, { named }).lateProblems()).toMatchObject([
      { cause: "unresolved", path: ["$ref"] },
    ]);
    const first = linkSchema(new Ref("B"), { named, into: shapes.A });
    linkSchema(new Ref("A"), { named, into: shapes.B });
    expect(first.lateProblems()).toMatchObject([{ cause: "malformed" }]);
  });

  it.each([
    ["type: strng", "malformed", "type"],
    ["type: null", "malformed", "type"],
    ["required: yes", "malformed", "required"],
    ["pattern: '('", "malformed", "pattern"],
    ["minLength: -1", "malformed", "minLength"],
    ["minimum: '1'", "malformed", "minimum"],
    ["multipleOf: 0", "malformed", "multipleOf"],
    ["anyOf: []", "malformed", "anyOf"],
    ["properties: [a]", "malformed", "properties"],
    ["properties: {a: string}", "malformed", "properties", "a"],
    ["properties: {a: null}", "malformed", "properties", "a"],
    ["patternProperties: {'[': {}}", "malformed", "patternProperties", "["],
    ["x-telo-type: 3", "malformed", "x-telo-type"],
    ["x-telo-context: text", "malformed", "x-telo-context"],
    ["nullable: true", "malformed", "nullable"],
    ["{type: string, nullable: yes}", "malformed", "nullable"],
    ["{type: [string, 'null'], nullable: false}", "malformed", "nullable"],
    ["formatMinimum: '2020-01-01'", "malformed", "formatMinimum"],
    ["{format: email, formatMaximum: a@b.c}", "malformed", "formatMaximum"],
    ["{format: date, formatMinimum: 2020}", "malformed", "formatMinimum"],
    ["$id: 3", "malformed", "$id"],
    ["{items: [{$id: '#a'}, {$id: '#a', type: string}], not: {$ref: '#a'}}", "malformed", "items", 1],
    ["{default: {$id: '#a'}, items: {$ref: '#a'}}", "unresolved", "items", "$ref"],
    ["{not: {$id: other, not: {$id: '#a'}}, items: {$ref: '#a'}}", "unresolved", "items", "$ref"],
    ["$ref: https://schemas.test/order.json", "unresolved", "$ref"],
    ["$ref: 3", "malformed", "$ref"],
    ["$ref: '#'", "malformed"],
    ["anyOf: [{not: {$ref: '#'}}]", "malformed", "anyOf", 0, "not"],
    ["items: {$ref: '#/$defs/Missing'}", "unresolved", "items", "$ref"],
    ["$ref: '#/%'", "unresolved", "$ref"],
    ["$ref: other.json", "unresolved", "$ref"],
    ["$ref: telo://Self/Missing", "unresolved", "$ref"],
    ["$ref: 'telo://manifest#/$defs/constructor'", "unresolved", "$ref"],
  ])("reports %s", (text, ...problem) => {
    expect(problemsOf(text)).toEqual([problem]);
  });

  it("refuses a very long chain of references without overflowing the stack", () => {
    const links = Array.from({ length: 20_000 }, (_, index) => [index, { $ref: `#/$defs/${index + 1}` }]);
    const { problems } = linkSchema({ $defs: { ...Object.fromEntries(links), 20000: {} } });
    expect(problems).toMatchObject([{ cause: "malformed" }]);
    const backwards = Array.from({ length: 600 }, (_, index) => [index + 1, { $ref: `#/$defs/${index}` }]);
    expect(linkSchema({ $defs: { 0: {}, ...Object.fromEntries(backwards) } }).problems).toHaveLength(1);
  });
});

describe("mergeSchemas", () => {
  it("merges maps by key, unites required, accumulates compositions and otherwise takes the child's", () => {
    const parent = schemaOf(`{title: p, required: [a], properties: {a: {type: string}, b: {}}, anyOf: [{}]}`);
    const child = schemaOf(`{title: c, required: [b, a], properties: {a: {minLength: 1}}, anyOf: [true]}`, {
      owner: 7,
    });
    const merged = mergeSchemas(parent, child);
    expect(merged).toEqual({
      title: "c",
      required: ["a", "b"],
      properties: { a: { minLength: 1n }, b: {} },
      allOf: [{ anyOf: [{}] }, { anyOf: [{}] }],
    });
    expect(provenanceOf(merged).owner).toBe(7);
  });
});

describe("walkSchema", () => {
  const shape = schemaOf("items: {}");
  const schema = schemaOf(
    `{properties: {enum: {$ref: "telo://Self/S"}, self: {$ref: "#"}}, enum: [{}], x-telo-context: {}}`,
    { named: () => shape },
  );
  const pathsOf = (options?: object) => {
    const paths: string[] = [];
    walkSchema(schema, (_node, path) => paths.push(path.join("/")), options);
    return paths;
  };

  it("visits schema positions in written order", () => {
    expect(pathsOf()).toEqual(["", "properties/enum", "properties/self"]);
  });

  it("follows references on request, each node once", () => {
    expect(pathsOf({ followRefs: true })).toEqual([
      "",
      "properties/enum",
      "properties/enum/$ref",
      "properties/enum/$ref/items",
      "properties/self",
    ]);
  });
});
