import { nearest } from "../../cel/index.ts";
import { looksDeclared } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { annotation, declaredProperties, isClosed } from "../../schema/index.ts";
import { isRecord } from "../../values/index.ts";
import { isDeclared, isInSchema, knownKind, missingKind } from "../reading.ts";

/** A schema that admits anything lets a misspelt key or kind pass. That is legal, and hardly ever meant. */
export const openFieldsAreMeant: Rule = {
  clauses: [],
  code: "LIKELY_MISSPELLING",
  severity: "warning",
  of: "resource",
  *check(resource) {
    if (!(isDeclared(resource) || resource.home === "dispatch") || knownKind(resource) === undefined) return;
    for (const field of resource.fields) {
      const { schema, value, path, slot } = field;
      if (schema === undefined || !field.children || !isRecord(value) || isInSchema(field)) continue;
      const declared = declaredProperties(schema);
      const isDeclaration = (slot || declared.includes("kind")) && looksDeclared(value, resource.module);
      const missing = isDeclaration ? missingKind(resource.module, String(value.kind)) : undefined;
      if (missing) yield { ...missing, code: undefined, place: resource.at(...path, "kind") };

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
