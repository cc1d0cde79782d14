import { TARGET_KEYS } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { type Schema, TEXT, validate } from "../../schema/index.ts";
import { violationsOf } from "../misfits.ts";

/** The keys that other rules judge. */
const JUDGED_ELSEWHERE = [
  ...["kind", "metadata", "schema", "status", "inputType", "outputType", "throws", "params", "returns"],
  ...["deterministic", "inputs", "result", ...TARGET_KEYS],
];
const FORMS: Readonly<Record<string, Schema>> = {
  abstract: { properties: { capability: TEXT, extends: TEXT, controllers: { not: {} } } },
  definition: {
    additionalProperties: false,
    patternProperties: { "^x-telo-": {} },
    properties: {
      ...Object.fromEntries(JUDGED_ELSEWHERE.map((key) => [key, {}])),
      capability: TEXT,
      extends: TEXT,
      topology: TEXT,
      controllers: { type: "array", items: TEXT },
      base: { type: "object" },
      resources: { type: "array" },
    },
  },
};

/** A definition or an abstract writes only the keys of its form. Base language: documents, definitions. */
export const kindDocumentsAreWellFormed: Rule = {
  clauses: ["contract.base.configuration"],
  code: "SCHEMA_VIOLATION",
  of: "kind",
  *check(kind) {
    const { document, form, name } = kind;
    const schema = FORMS[form];
    if (schema === undefined) return;
    yield* violationsOf(validate(schema, document), schema, kind.place, `the ${form} '${name}'`);
    if (form === "abstract" || kind.capability === "Telo.Callable") return;
    if ("base" in document && !("extends" in document || kind.parentName)) {
      yield { place: kind.at("base"), message: `'base' configures a parent, and '${name}' extends none` };
    }
  },
};
