// Forms that the four documents allow or leave open, and that Telo's own kernel refuses. A shipped case that used one
// would fail there for a reason that is not its subject. docs/cases.md lists them for the writers of cases.
import { expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { shippedSuite } from "../testing/shipped.ts";

const { cases } = shippedSuite;
const parsed = new Map();

/** The documents of a file, with each tag's text in the tag's place. */
function documentsOf(text) {
  if (!parsed.has(text)) {
    const documents = parseAllDocuments(text, { logLevel: "silent" }).filter(({ errors }) => errors.length === 0);
    parsed.set(text, documents.map((document) => document.toJS()).filter(Boolean));
  }
  return parsed.get(text);
}

function mapsIn(value, seen = new Set()) {
  if (typeof value !== "object" || value === null || seen.has(value)) return [];
  seen.add(value);
  return [...(Array.isArray(value) ? [] : [value]), ...Object.values(value).flatMap((part) => mapsIn(part, seen))];
}

/** Each form is a test of one module, which a step checks or starts (`isEntry`) or which is only imported. */
const FORMS = {
  "a library's kind names a shape that the library does not export": ([head, ...documents], { isImported }) =>
    isImported &&
    documents
      .filter(({ kind }) => kind === "Telo.Definition" || kind === "Telo.Abstract")
      .flatMap(({ schema }) => mapsIn(schema))
      .map(({ $ref }) => /^telo:\/\/Self\/(\w+)/.exec($ref)?.[1])
      .filter((name) => documents.some(({ metadata }) => name !== undefined && metadata?.name === name))
      .some((name) => !head.exports?.resources?.includes(name)),
  "a function's result has the empty schema": (documents) =>
    documents.some(({ returns }) => JSON.stringify(returns?.schema) === "{}"),
  "a kind that Telo evaluates at creation has a CEL region not marked as evaluated later": (documents) =>
    documents
      .filter(({ base, capability }) => base || capability === "Telo.Provider")
      .flatMap(({ schema }) => mapsIn(schema))
      .some((node) => node["x-telo-context"] && !node["x-telo-eval"]),
  "a resource has the name of an export that it holds": ([head, ...documents]) =>
    documents.some(({ kind, metadata, ...fields }) =>
      Object.keys(head.imports ?? {}).some(
        (alias) =>
          /^[a-z]/.test(metadata?.name ?? "") && JSON.stringify(fields).includes(`"${alias}.${metadata.name}"`),
      ),
    ),
  "a zone is atomic without noSuspend": (documents) =>
    mapsIn(documents).some(({ "x-telo-provides-zone": zone }) => zone?.atomic && !zone.noSuspend),
  "a rule does arithmetic on a written number without converting it": (documents) =>
    mapsIn(documents)
      .flatMap((node) => [node["x-telo-resource-rules"], node["x-telo-referrer-rules"]].flat())
      .some((rule) => /\b(self|referrer|this)(\.\w+)* [%*/+-] \d+\b(?!\.)/.test(rule?.condition)),
  "an entry holds a kind and a name as plain data": (documents, { isEntry }) =>
    isEntry &&
    mapsIn(documents).some(
      ({ kind, name, metadata }) => /^[A-Z]\w*\./.test(kind) && typeof name === "string" && !metadata,
    ),
};

/** The cases whose subject is such a form, or a kind and a name where they are no plain data. */
const ON_PURPOSE = [
  "functions/signatures/result-of-any-type",
  "contract/base/slot-values/inline-with-a-name-field",
  "contract/base/slot-values/kind-and-name",
  "contract/base/template-forms/target-as-kind-and-name",
  "contract/base/template-forms/computed-entry-name",
];

test.each(Object.keys(FORMS))("in no shipped case, %s", (form) => {
  const using = cases.filter(({ files, steps }) => {
    const texts = Object.entries(files).filter(([name, text]) => name.endsWith(".yaml") && typeof text === "string");
    return texts.some(([name, text]) =>
      FORMS[form](documentsOf(text), {
        isEntry: steps.some(({ send }) => send.file === name),
        isImported: steps.some(({ send }) => send.file !== undefined && send.file !== name),
      }),
    );
  });
  expect(using.map(({ id }) => id).filter((id) => !ON_PURPOSE.includes(id))).toEqual([]);
});

test("a step calls only a resource of the application itself, which is all that the protocol asks of an adapter", () => {
  const reaching = cases.filter(({ steps }) => steps.some(({ send }) => send.name?.includes(".")));
  expect(reaching.map(({ id }) => id)).toEqual([]);
});

test("a case that is sent the Catch probe needs CEL, since only a runtime with CEL is asked to port it", () => {
  const catching = cases.filter(({ files }) =>
    Object.values(files).some((text) => String(text).includes("probe:Catch")),
  );
  expect(catching.length).toBeGreaterThan(0);
  expect(catching.filter(({ needs }) => !needs.includes("cel")).map(({ id }) => id)).toEqual([]);
});
