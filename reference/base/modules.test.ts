import { describe, expect, test } from "vitest";
import { app, declared, diagnose, type Manifests, moduleOf, summarize } from "../checker/testing.ts";
import { errorTree, Kernel } from "../kernel/index.ts";

const library = (keys = "", ...documents: string[]) =>
  [`kind: Telo.Library\nmetadata: { name: Lib }\n${keys}`, ...documents].join("\n---\n");
const importing = (imports: string, lib = library(), ...documents: string[]): Manifests => {
  const files = app("", ...documents);
  return { ...files, "lib.yaml": lib, "telo.yaml": String(files["telo.yaml"]).replace("Kit:", `${imports}, Kit:`) };
};
const alone = (text: string): Manifests => ({ "telo.yaml": text });
const tool = (name: string, fields = "") => declared("Kit.Tool", name, fields);
const SIZED = library("variables: { size: { type: integer }, site: { x-telo-type: Telo.Url, default: 'a://b' } }");
const SHARED = library("lifecycle: shared\nvariables: { wait: { x-telo-type: Telo.Duration, default: 60s } }");
const BORROWING = library("imports: { Kit: ./kit.yaml }\nresources: { tool: { kind: Kit.Part } }");
const given = (keys: string, alias = "Lib") => `${alias}: { source: ./lib.yaml, ${keys} }`;

describe.each<[string, [string, Manifests, ...string[]][]]>([
  [
    "documents",
    [
      ["the kit and an application over it", app("", tool("saw"))],
      ["broken YAML hides the rest", app("", tool("saw", "next: !ref no"), "a: [b"), "MANIFEST_PARSE_FAILED"],
      ["no module document", alone("kind: Telo.Aplication"), "MANIFEST_PARSE_FAILED kind → Telo.Application"],
      ["a second module document", app("", library()), "MANIFEST_PARSE_FAILED kind"],
      [
        "an import as a document",
        app("", declared("Telo.Import", "Lib", "source: ./a"), tool("saw", "any: !cel Lib.f(), next: !ref Lib.x")),
        "NOT_CHECKED kind",
      ],
      [
        "an alias twice",
        app("", declared("Telo.Import", "Kit", "source: ./a")),
        "DUPLICATE_IMPORT_ALIAS metadata.name",
        "NOT_CHECKED kind",
      ],
      ["no kind", app("", "metadata: { name: a }"), "MISSING_KIND_OR_NAME kind"],
      ["no name", app("", "kind: Kit.Tool"), "MISSING_KIND_OR_NAME metadata.name"],
      ["a list as a document", app("", "[a]"), "MISSING_KIND_OR_NAME"],
      [
        "a numeric version",
        alone("kind: Telo.Library\nmetadata: { name: A, version: 1.0 }"),
        "SCHEMA_VIOLATION metadata.version",
      ],
      ["a library's key on an application", app("exports: {}"), "SCHEMA_VIOLATION exports → ports"],
      ["a missing partial", app("include: [more.yaml]"), "MANIFEST_PARSE_FAILED include[0]"],
      [
        "a definition in a partial",
        { ...app("include: [more.yaml]"), "more.yaml": declared("Telo.Definition", "A") },
        "MANIFEST_PARSE_FAILED kind",
      ],
    ],
  ],
  [
    "imports",
    [
      ["a bare word as a source", importing("Lib: lib"), "INVALID_IMPORT_SOURCE imports.Lib"],
      ["no source", importing("Lib: {}"), "INVALID_IMPORT_SOURCE imports.Lib"],
      [
        "a missing file, and nothing about its uses",
        importing("Lib: ./no.yaml", "", declared("Lib.A", "a")),
        "IMPORT_UNRESOLVED imports.Lib",
      ],
      ["an application", importing("Lib: ./lib.yaml", "kind: Telo.Application"), "INVALID_IMPORT_TARGET imports.Lib"],
      ["a file with no module", importing("Lib: ./lib.yaml", "a: b"), "INVALID_IMPORT_TARGET imports.Lib"],
      ["a cycle", importing("Lib: ./lib.yaml", library("imports: { Me: ./lib.yaml }")), "IMPORT_UNRESOLVED imports.Me"],
      [
        "a remote library, and nothing about its uses",
        importing(
          "Far: oci://a.test/far@1",
          "",
          declared("Far.Flow", "a", `with: [${declared("Far.B", "b")}], c: !ref b, d: !cel "row.x"`),
        ),
        "NOT_CHECKED imports.Far",
      ],
      ["a required variable left out", importing("Lib: ./lib.yaml", SIZED), "SCHEMA_VIOLATION imports.Lib.variables"],
      [
        "a misspelt variable",
        importing(given("variables: { sise: 1 }"), SIZED),
        "SCHEMA_VIOLATION imports.Lib.variables.sise → size",
      ],
      [
        "a literal of another type",
        importing(given("variables: { size: a }"), SIZED),
        "SCHEMA_VIOLATION imports.Lib.variables.size",
      ],
      [
        "an expression of another type",
        importing(given("variables: { size: !cel 'true' }"), SIZED),
        "CEL_TYPE_ERROR imports.Lib.variables.size",
      ],
      ["no URL", importing(given("variables: { size: 1, site: b }"), SIZED), "URL_INVALID imports.Lib.variables.site"],
      ["a borrowed resource", importing(given("resources: { tool: !ref saw }"), BORROWING, tool("saw"))],
      ["one left out", importing("Lib: ./lib.yaml", BORROWING), "RESOURCE_INPUT_MISSING imports.Lib"],
      [
        "one misspelt",
        importing(given("resources: { tol: !ref Kit.hammer }"), BORROWING),
        "RESOURCE_INPUT_UNKNOWN imports.Lib.resources.tol → tool",
      ],
      [
        "one that names nothing",
        importing(given("resources: { tool: !ref no }"), BORROWING),
        "RESOURCE_INPUT_UNRESOLVED imports.Lib.resources.tool",
      ],
      [
        "one of another kind",
        importing(given("resources: { tool: !ref sum }"), BORROWING, declared("Kit.Sum", "sum")),
        "RESOURCE_INPUT_KIND_MISMATCH imports.Lib.resources.tool",
      ],
      [
        "a shared library given one value in two spellings",
        importing(`Two: ./lib.yaml, ${given("variables: { wait: 1m }")}`, SHARED),
      ],
      [
        "a shared library given two values",
        importing(`Two: ./lib.yaml, ${given("variables: { wait: 2m }")}`, SHARED),
        "SHARED_LIBRARY_CONFLICT imports.Two",
        "SHARED_LIBRARY_CONFLICT imports.Lib",
      ],
      [
        "logging for a shared library",
        importing(given("logging: {}"), SHARED),
        "SHARED_LIBRARY_OVERRIDE imports.Lib.logging",
      ],
    ],
  ],
  [
    "exports and inputs",
    [
      [
        "an unknown kind",
        alone(library("exports: { kinds: [Vise] }", declared("Telo.Abstract", "Vice"))),
        "EXPORT_KIND_UNKNOWN exports.kinds[0] → Vice",
      ],
      [
        "an unknown resource",
        alone(library("exports: { resources: [variables] }")),
        "INVALID_EXPORT exports.resources[0]",
      ],
      ["a tagged export", alone(library("exports: { kinds: [!ref A] }")), "INVALID_EXPORT exports.kinds[0] → A"],
      [
        "a borrowed resource",
        alone(library("exports: { resources: [a] }\nresources: { a: { kind: Telo.Invocable } }")),
        "RESOURCE_INPUT_EXPORTED exports.resources[0]",
      ],
      [
        "env on a library",
        alone(library("secrets: { key: { env: KEY } }")),
        "LIBRARY_ENV_KEY_REJECTED secrets.key.env",
      ],
      [
        "a library's relative host path",
        alone(library("variables: { a: { x-telo-type: Telo.HostPath, default: b } }")),
        "HOST_PATH_RELATIVE variables.a.default",
      ],
      [
        "an application's",
        app(
          "variables: { a: { type: string, env: A, x-telo-type: Telo.HostPath, default: b } }",
          tool("saw", "home: !cel variables.a"),
        ),
      ],
      [
        "a variable bound to nothing",
        app("variables: { a: { type: string } }", tool("saw", "any: !cel variables")),
        "SCHEMA_VIOLATION variables.a",
      ],
      [
        "a port's default",
        app("ports: { web: { env: P, default: 0 } }", tool("saw", "size: !cel ports.web")),
        "DEFAULT_INVALID ports.web.default",
      ],
      [
        "an input that nothing reads",
        app("secrets: { key: { type: string, env: K } }"),
        "UNUSED_DECLARATION secrets.key",
      ],
      [
        "an input read under a wrong name",
        app("secrets: { token: { type: string, env: K } }", tool("saw", "any: !cel secrets.tokn")),
        "CEL_UNKNOWN_FIELD any → token",
      ],
    ],
  ],
  [
    "names",
    [
      ["a hyphen", app("", tool("band-saw")), "INVALID_NAME metadata.name"],
      [
        "a reserved word",
        app("", declared("Kit.Flow", "a", "steps: [{ name: loop, value: 1 }]")),
        "INVALID_NAME steps[0].name",
      ],
      [
        "a shape in small letters",
        app("", declared("Telo.JsonSchema", "order", "schema: {}")),
        "INVALID_TYPE_NAME metadata.name",
      ],
      ["a value with a capital", app("", tool("Saw")), "NAME_CASE_CONVENTION metadata.name"],
      ["a reserved alias", importing("Telo: ./lib.yaml"), "KIND_PREFIX_RESERVED imports.Telo"],
      ["twice", app("", tool("saw"), tool("saw")), "DUPLICATE_RESOURCE_NAME metadata.name"],
      ["the module's own", app("", declared("Telo.Abstract", "App")), "DUPLICATE_RESOURCE_NAME metadata.name"],
      ["an alias's", app("", declared("Telo.Abstract", "Kit")), "DUPLICATE_RESOURCE_NAME metadata.name"],
      ["a scope may shadow", app("", tool("saw"), declared("Kit.Flow", "a", `with: [${tool("saw")}]`))],
      [
        "twice in a scope",
        app("", declared("Kit.Flow", "a", `with: [${tool("b")}, ${tool("b")}]`)),
        "DUPLICATE_RESOURCE_NAME with[1].metadata.name",
      ],
    ],
  ],
  [
    "cycles",
    [
      [
        "one for a loop",
        app("", tool("a", "next: !ref b"), tool("b", "next: !ref c"), tool("c", "next: !ref a")),
        "DEPENDENCY_CYCLE next",
      ],
      [
        "through an inline resource",
        app("", tool("a", "next: { kind: Kit.Tool, next: !ref a }")),
        "DEPENDENCY_CYCLE next",
      ],
      [
        "in a scope",
        app("", declared("Kit.Flow", "a", `with: [${tool("b", "next: !ref b")}]`)),
        "DEPENDENCY_CYCLE with[0].next",
      ],
      [
        "in a template",
        app("", declared("Telo.Definition", "A", `resources: [${tool("b", "next: !ref b")}]`)),
        "DEPENDENCY_CYCLE resources[0].next",
      ],
      ["a step may call its own body", app("", declared("Kit.Flow", "a", "steps: [{ name: b, invoke: !ref a }]"))],
    ],
  ],
])("%s", (_, rows) => {
  test.each(rows.map(([title, files, ...expected]) => ({ title, files, expected })))(
    "$title",
    ({ files, expected }) => {
      expect(summarize(files)).toEqual(expected);
    },
  );
});

test("a duplicate is reported at the later name, whichever sort of thing comes first", () => {
  const files = app("", declared("Telo.JsonSchema", "Order", "schema: {}"), declared("Telo.Abstract", "Order"));
  expect(diagnose(files)).toMatchObject([{ line: 8, message: "the kind 'Order' has the name of an earlier shape" }]);
});

test.each<[string, Manifests]>([
  ["ERR_MANIFEST_VALIDATION_FAILED", importing("Lib: ./lib.yaml", "a: [b")],
  ["ERR_IMPORT_UNRESOLVED", importing("Lib: ./lib.yaml", library("imports: { Me: ./lib.yaml }"))],
  ["ERR_INVALID_IMPORT_SOURCE", importing("Lib: lib")],
  ["ERR_CIRCULAR_DEPENDENCY", app("", tool("a", "next: !ref a"))],
  ["ERR_SHARED_LIBRARY_OVERRIDE", importing(given("logging: {}"), SHARED)],
  ["ERR_UNSUPPORTED_MANIFEST_FEATURE", app("", tool("a", "late: !sql 'select 1'"))],
])("the kernel refuses with %s at load, without analysis", async (code, files) => {
  const admission = (async () => new Kernel().admit(moduleOf(files), false))();
  expect(await admission.catch(errorTree)).toMatchObject({ code });
});

describe("under a kind that no cache holds", () => {
  const errors = (fields) => {
    const head =
      "{ kind: Telo.Application, metadata: { name: App }, imports: { Web: 'oci://a.test/web@1' }, ports: { http: { env: PORT } } }";
    const found = summarize({ "telo.yaml": `${head}\n---\n${declared("Web.Server", "server", fields)}` });
    return found.filter((one) => !/^(NOT_CHECKED|UNUSED)/.test(one));
  };
  const steps = "steps: [{ name: load, invoke: !ref Web.fetch }]";

  test.each([
    ['a: !cel "ports.htpp"', "CEL_UNKNOWN_FIELD a → http"],
    ['a: !cel "port.http"', "CEL_UNKNOWN_IDENTIFIER a → ports"],
    ['a: !cel "resources.sever"', "CEL_UNKNOWN_FIELD a → server"],
    [`${steps}, a: !cel "steps.laod.result"`, "CEL_UNKNOWN_FIELD a → load"],
    ['inputType: { properties: { name: {} } }, a: !cel "inputs.nmae"', "CEL_UNKNOWN_FIELD a → name"],
    ["a: { kind: Webb.Route }", "UNDEFINED_KIND a.kind → Web.Route"],
    ["a: { kind: Web.Route, b: !ref sever }", "UNRESOLVED_REFERENCE a.b → server"],
    ['a: !cel "request.query.q + port.number"', undefined],
    [`with: [${declared("Web.Db", "db")}], a: !cel "resources.db.url", b: !ref db`, undefined],
    ["a: { kind: Batch.Job }", undefined],
  ])("%s", (fields, expected) => expect(errors(fields)).toEqual(expected ? [expected] : []));
});
