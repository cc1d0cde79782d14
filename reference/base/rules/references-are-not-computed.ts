import {
  type Field,
  forwardedPath,
  isOnlySlot,
  namesShape,
  olderNameOf,
  slotDeclaredBy,
} from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { type Schema, walkSchema } from "../../schema/index.ts";
import { derived } from "../../values/index.ts";
import { fieldName } from "../reading.ts";

/** Whether a value of a schema has a place that only a reference can fill. */
const holdsSlot: (schema: Schema) => boolean = derived((schema) => {
  let found = false;
  const visit = (node: Schema, path: readonly unknown[]): boolean => {
    const slot = slotDeclaredBy(node);
    found ||= slot !== undefined && !namesShape(slot);
    const isUnion = node.anyOf !== undefined || node.oneOf !== undefined;
    return !found && !(isUnion && !isOnlySlot(node)) && path.at(-2) !== "$defs";
  };
  walkSchema(schema, visit, { followRefs: true });
  return found;
});

export function isComputedReference(field: Field): boolean {
  const { slot, schema, expression } = field;
  if (expression === undefined || forwardedPath(field) || olderNameOf(field)) return false;
  return slot ? !namesShape(slot) : schema !== undefined && holdsSlot(schema);
}

/** The one expression at or above a reference slot is a bare `self.<path>`. Base language: template bodies. */
export const referencesAreNotComputed: Rule = {
  clauses: ["contract.base.references"],
  code: "REF_SLOT_COMPUTED",
  twin: "ERR_REF_SLOT_COMPUTED",
  of: "resource",
  *check(resource) {
    for (const field of resource.layout.expressions.filter(isComputedReference)) {
      const what = field.slot ? "is a reference" : "holds references";
      const message = `${fieldName(field)} ${what}, which no expression can compute`;
      yield { place: resource.at(...field.path), message };
    }
  },
};
