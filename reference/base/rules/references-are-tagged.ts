import {
  type Field,
  isOnlySlot,
  isTagged,
  isTemplateTarget,
  namesShape,
  olderNameOf,
  Reference,
  slotOf,
} from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { conjuncts, type Schema, typesOf } from "../../schema/index.ts";
import { derived, isRecord } from "../../values/index.ts";
import { writtenIssues } from "../misfits.ts";
import { fieldName, isInSchema } from "../reading.ts";

/** What a union admits beside its reference slots. */
export const dataForms: (schema: Schema) => Schema | undefined = derived((schema) => {
  const union = conjuncts(schema).flatMap((node) => node.anyOf ?? node.oneOf ?? []);
  const anyOf = union.filter((branch) => !isOnlySlot(branch));
  return anyOf.length > 0 && anyOf.length < union.length ? { anyOf } : undefined;
});

/** Beside a slot, a union may take scalars, and then a scalar that misses them is a wrong value. */
function misspeltCode({ slot, schema, value }: Field): string | undefined {
  if (isRecord(value)) return "kind" in value ? undefined : "INVALID_REFERENCE";
  const data = slot ? undefined : schema && dataForms(schema);
  const types = data && typesOf(data);
  const takesScalars =
    data && (types === undefined || [...types].some((type) => type !== "object" && type !== "array"));
  return takesScalars ? "SCHEMA_VIOLATION" : undefined;
}

function isMisspelt({ slot, schema, value, inline, expression, children }: Field): boolean {
  if (value === null || value instanceof Reference || inline || expression) return false;
  if (slot) return !namesShape(slot);
  const data = schema && !children && !isTagged(value) && slotOf(schema) ? dataForms(schema) : undefined;
  return data !== undefined && !namesShape(schema && slotOf(schema)) && writtenIssues(data, value).length > 0;
}

/** A `!ref` in a field that is declared to hold a scalar or a list. */
export function isStray({ value, slot, schema }: Field): boolean {
  return value instanceof Reference && !slot && schema !== undefined && typesOf(schema)?.has("object") === false;
}

/**
 * A reference slot holds a `!ref` or an inline declaration, and a field of plain data holds neither. Base language:
 * tags, `x-telo-ref`.
 */
export const referencesAreTagged: Rule = {
  clauses: ["contract.base.references"],
  code: "INVALID_REFERENCE_FORM",
  of: "resource",
  *check(resource) {
    for (const field of resource.fields) {
      const isExport = resource.home === "header" && field.path[0] === "exports";
      if (isStray(field) && !isInSchema(field) && !isExport && resource.kind?.form !== "need-type") {
        const message = `${fieldName(field)} holds data, so it takes no !ref`;
        yield { place: resource.at(...field.path), code: "SCHEMA_VIOLATION", message };
      }
      if (!isMisspelt(field) || isInSchema(field) || (isTemplateTarget(field) && olderNameOf(field))) continue;
      const name = field.children?.get("name")?.value ?? field.value;
      const code = misspeltCode(field);
      const others = code === "SCHEMA_VIOLATION" ? ", or a value that its schema allows" : "";
      const message = `${fieldName(field)} takes a !ref or an inline declaration${others}`;
      const suggestion = typeof name === "string" && field.block.find(name) ? `!ref ${name}` : undefined;
      yield { place: resource.at(...field.path), code, message, suggestion };
    }
  },
};
