import { basename } from "node:path";
import { expect, test } from "vitest";
import { locate } from "../checker/index.ts";
import { app, declared, KIT } from "../checker/testing.ts";
import { Loader, memoryFiles } from "../manifest/index.ts";
import { Foresight } from "./index.ts";

const loader = new Loader();
const foresight = new Foresight();

async function said(manifests) {
  const files = memoryFiles(new Map(Object.entries(manifests).map(([name, text]) => [`/app/${name}`, text])));
  const found = (await foresight.check(loader.load("/app", files), files)).map(locate);
  return found.map(({ severity, code, file, path }) => `${severity} ${code} ${basename(file)} ${path}`.trim());
}

const tool = (fields, name = "saw") => declared("Kit.Tool", name, fields);
const function_ = (name, body) =>
  declared("Telo.Function", name, `params: [], returns: { schema: {} }, body: !cel "${body}"`);
const CHAIN = Array.from({ length: 450 }, (_, at) => function_(`f${at}`, at === 0 ? "1" : `Self.f${at - 1}()`));

test.each([
  ["a misfit", [tool("label: 1")], ["error SCHEMA_VIOLATION lib.yaml label"]],
  ["no mistake that waits for a call", [tool('late: !cel "nothing"')], []],
  ["no mistake in a scope", [declared("Kit.Flow", "flow", `with: [${tool("label: 1")}]`)], []],
  ["a constant that fails", [tool('size: !cel "1 / 0"')], ["error START_REFUSED lib.yaml size"]],
  [
    "a misspelling beside what is undecided",
    [tool('any: !cel "now() > variables.no"')],
    ["error CEL_UNKNOWN_FIELD lib.yaml any"],
  ],
  ["nothing about a controller's snapshot", [tool(""), tool('size: !cel "resources.saw.teeth"', "file")], []],
  [
    "two that read each other",
    [tool('any: !cel "resources.file"'), tool('any: !cel "resources.saw"', "file")],
    ["error DEPENDENCY_CYCLE lib.yaml"],
  ],
  [
    "an import that it does not follow as no mistake",
    [
      declared("Telo.Import", "Old", "source: ./kit.yaml"),
      declared("Old.Tool", "saw"),
      tool("next: !ref Old.hammer", "file"),
    ],
    ["warning NOT_CHECKED lib.yaml kind"],
  ],
  ["a missing embed", [tool("label: !include-text no.txt")], ["error INCLUDE_FILE_NOT_FOUND lib.yaml label"]],
  [
    "a chain of calls past the limit",
    [...CHAIN, tool('any: !cel "Self.f449()"')],
    ["error FUNCTION_LIMIT lib.yaml any"],
  ],
])("in a library, the command reports %s", async (_, documents, expected) => {
  const library = ["{ kind: Telo.Library, metadata: { name: Lib }, imports: { Kit: ./kit.yaml } }", ...documents].join(
    "\n---\n",
  );
  const entry = "{ kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }";
  expect(await said({ "kit.yaml": KIT, "lib.yaml": library, "telo.yaml": entry })).toEqual(expected);
});

test.each([
  [
    "what fails only with a default",
    app("variables: { n: { env: N, type: integer, default: 0 } }", tool('size: !cel "1 / variables.n"')),
    "START_REFUSED telo.yaml size",
  ],
  [
    "a controller that is not there",
    app(
      "",
      declared("Telo.Definition", "K", 'capability: Telo.Provider, controllers: ["pkg:telo/local/js?path=./k.mjs"]'),
      declared("Self.K", "k"),
    ),
    "CONTROLLER_NOT_FOUND telo.yaml controllers[0]",
  ],
  [
    "a key that an open schema lets pass",
    app("", declared("Kit.Flow", "flow", "outptus: 1")),
    "LIKELY_MISSPELLING telo.yaml outptus",
  ],
])("the command warns of %s", async (_, manifests, expected) =>
  expect(await said(manifests)).toEqual([`warning ${expected}`]),
);

/** A template that provides what its one entry, of this kind, makes of some inputs. */
const asking = (kind) => [
  declared(
    "Telo.Definition",
    "Ask",
    `capability: Telo.Provider, resources: [${declared(kind, "entry")}], provide: !ref entry, inputs: { n: 1 }`,
  ),
  declared("Self.Ask", "ask"),
];
const PROVIDES = declared(
  "Telo.Definition",
  "Give",
  `capability: Telo.Provider, resources: [${tool("")}], provide: !ref saw`,
);

test.each([
  ["a controller", asking("Kit.Tool"), []],
  ["a module that is not cached", asking("Far.Tool"), []],
  ["a template that only provides", [PROVIDES, ...asking("Self.Give")], ["error START_REFUSED telo.yaml"]],
])("whether %s takes a template's inputs is judged only where the files say", async (_, documents, expected) => {
  const imports = "{ Kit: ./kit.yaml, Far: oci://example.invalid/far@1.0.0 }";
  const header = `{ kind: Telo.Application, metadata: { name: App }, imports: ${imports} }`;
  const found = await said({ "kit.yaml": KIT, "telo.yaml": [header, ...documents].join("\n---\n") });
  expect(found.filter((one) => one.startsWith("error"))).toEqual(expected);
});
