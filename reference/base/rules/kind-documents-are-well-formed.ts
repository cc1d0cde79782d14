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

/** The keys that cannot stand beside a key. */
const EXCLUSIVE: Readonly<Record<string, readonly string[]>> = {
  base: ["controllers", "resources", ...TARGET_KEYS],
  mount: ["invoke", "provide", "run", "targets"],
  provide: ["invoke", "run", "targets"],
  targets: ["run"],
};

/**
 * A definition or an abstract writes only the keys of its form, in a combination that can work. Base language:
 * documents, definitions.
 */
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
    for (const [key, others] of Object.entries(EXCLUSIVE)) {
      const other = key in document ? others.find((one) => one in document) : undefined;
      if (other) yield { place: kind.at(key), message: `'${name}' cannot have both '${key}' and '${other}'` };
    }
    if ("base" in document && !("extends" in document)) {
      yield { place: kind.at("base"), message: `'base' configures a parent, and '${name}' extends none` };
    }
  },
};
