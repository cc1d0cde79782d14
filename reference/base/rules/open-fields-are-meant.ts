import { nearest } from "../../cel/index.ts";
import type { Rule } from "../../rule.ts";
import { annotation, declaredProperties, isClosed } from "../../schema/index.ts";
import { isRecord, textOf } from "../../values/index.ts";
import { isDeclared, isInSchema, knownKind, missingKind } from "../reading.ts";

const KIND_NAME = /^[A-Z]\w*\.[A-Z]\w*$/;

/** A schema that admits anything lets a misspelt key or kind pass. That is legal, and hardly ever meant. */
export const openFieldsAreMeant: Rule = {
  clauses: [],
  code: "LIKELY_MISSPELLING",
  severity: "warning",
  of: "resource",
  *check(resource) {
    const isJudged = knownKind(resource) !== undefined || resource.hasUncachedKind;
    if (!isJudged || !(isDeclared(resource) || resource.home === "dispatch")) return;
    for (const field of resource.fields) {
      const { schema, value, path, slot } = field;
      if (!field.children || !isRecord(value) || isInSchema(field)) continue;
      const declared = schema ? declaredProperties(schema) : [];
      const takesKind = slot || declared.includes("kind") || resource.hasUncachedKind;
      const written = takesKind ? KIND_NAME.exec(textOf(value.kind) ?? "")?.[0] : undefined;
      const missing = written && missingKind(resource.module, written);
      if (missing) yield { ...missing, code: undefined, place: resource.at(...path, "kind") };
      if (schema === undefined) continue;

      const others = annotation(schema, "additionalProperties");
      if (slot || isClosed(schema) || schema.patternProperties || Object.keys(others ?? {}).length > 0) continue;
      const unwritten = declared.filter((key) => !Object.hasOwn(value, key));
      for (const key of Object.keys(value)) {
        const suggestion = key.length < 4 || declared.includes(key) ? undefined : nearest(key, unwritten);
        if (suggestion === undefined) continue;
        const message = `${resource.kindName} declares no '${key}' here, though it admits any key`;
        yield { place: { ...resource.at(...path, key), isKey: true }, message, suggestion };
      }
    }
  },
};
