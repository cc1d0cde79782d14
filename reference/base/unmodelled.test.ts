import { expect, test } from "vitest";
import { app, declared, summarize } from "../checker/testing.ts";

const kind = (keys, name = "Own") =>
  declared("Telo.Definition", name, `capability: Telo.Invocable, controllers: [c], ${keys}`);
const field = (node) => kind(`schema: { properties: { it: ${node} } }`);
const slot = (keys) => field(`{ x-telo-ref: { kind: Telo.Invocable, use: call, ${keys} } }`);
const rule = (family, keys, condition) =>
  kind(
    `schema: { properties: { it: {} }, x-telo-${family}-rules: [{ ${keys}, condition: !cel "${condition}", code: BAD, message: Bad }] }`,
  );
const own = (fields) => declared("Self.Own", "own", fields);
const tool = (fields) => declared("Kit.Tool", "saw", fields);
const scope = kind("schema: { properties: { with: { x-telo-scope: /it }, it: {} } }");
const codes = (keys, documents) => summarize(app(keys, ...documents)).map((line) => line.split(" ")[0]);

test.each([
  ["a durable directory", "needs: { d: { kind: Telo.DurableDirectory } }", tool("home: !cel resources.d.path")],
  ["tracing", "tracing: { sinks: [{ kind: Telo.LogTraceSink }] }"],
  ["a file sink", "logging: { sinks: [{ sink: { kind: Telo.FileSink }, when: true }] }"],
  ["paths to redact", "logging: { redact: { paths: [a.b] } }"],
  ["an argument", "variables: { a: { type: string, arg: a, default: x } }", tool("any: !cel variables.a")],
  ["native files", "native: []"],
  ["a kind of trace sink", "", declared("Telo.Definition", "Own", "extends: Telo.TraceSink, controllers: [c]")],
  ["a platform", "", declared("Telo.Definition", "Own", 'controllers: ["pkg:telo/local/napi?path=a&os=linux"]')],
  ["a format of Telo's", "", field("{ format: css-selector }")],
  ["a host path's entry", "", field("{ x-telo-type: { name: Telo.HostPath, entry: file } }")],
  ["a slot's output", "", slot("outputType: {}")],
  ["a slot's key from a later release", "", slot("somethingNew: 1")],
  ["a role", "", field("{ x-telo-topology-role: predicate }")],
  ["a list that catches for all", "", field('{ x-telo-catches-for: "" }')],
  ["a resolved shape's spelling", "", field('{ $ref: "telo:App/Plan" }')],
  ["a rule that resolves", "", rule("resource", "resolve: [/it]", "self.it.size < 5"), own("it: !ref Kit.hammer")],
  ["a rule over a tree", "", rule("resource", 'in: "/it(/*/it)*"', "this < 5"), own("it: [9]")],
  ["a rule over peers", "", rule("referrer", "peers: /it", "size(peers) > 0")],
  [
    "a kind in a scope",
    "",
    scope,
    own(`with: [${declared("Telo.Definition", "Near")}, ${declared("Self.Near", "near")}]`),
  ],
  [
    "an import in a scope",
    "",
    scope,
    own(`with: [${declared("Telo.Import", "Far", "source: ./far")}], it: !ref Far.x`),
  ],
])("%s is named as not checked, and is no error", (_, keys, ...documents) => {
  expect(codes(keys, documents)).toEqual(["NOT_CHECKED"]);
});

test.each([
  ["X_TELO_REF_UNKNOWN_KEY", slot("inptus: /a")],
  ["X_TELO_REF_LEGACY_IDENTITY", field('{ x-telo-ref: "telo#Invocable" }')],
  [
    "X_TELO_REF_USE_CONFLICT",
    field(
      "{ anyOf: [{ x-telo-ref: { kind: Kit.Part, use: call } }, { x-telo-ref: { kind: Kit.Store, use: dependency } }] }",
    ),
  ],
  ["SCHEMA_COMPILE_ERROR", field('{ $ref: "#/$defs/None" }')],
  ["SENSITIVE_ANNOTATION_INVALID", kind("inputType: { properties: { a: { x-telo-sensitive: high } } }")],
  ["EXTENDS_MALFORMED", kind("extends: Part")],
  ["TEMPLATE_TARGETS_CAPABILITY", kind("targets: []")],
  ["MODULE_PATH_INVALID", tool("home: !module-path '*.txt'")],
  ["CEL_INVALID_ARGUMENT", tool('late: !cel "fixed(inputs.n, 11)"')],
  ["CEL_INVALID_ARGUMENT", tool(`late: !cel "dateIn(now(), 'Mars/Olympus')"`)],
])("Telo's code is %s", (code, document) => {
  expect(codes("", [document])).toEqual([code]);
});
