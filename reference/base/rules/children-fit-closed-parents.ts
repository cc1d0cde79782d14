import type { Kind } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { isClosed, propertySchema } from "../../schema/index.ts";

function isClosedItself({ ownSchema }: Kind): boolean {
  return isClosed(ownSchema.schema);
}

/** With no `base:`, all of a child's fields go to its parent, which must take them. Base language: `extends`. */
export const childrenFitClosedParents: Rule = {
  clauses: ["contract.base.child-fields"],
  code: "EXTENDS_CLOSED_PARENT_ADDS_FIELD",
  of: "kind",
  *check(kind) {
    const { parent, document, name } = kind;
    if (!parent || !kind.inheritsController || "base" in document) return;
    if (!parent.nearest(isClosedItself) || !isClosed(parent.schema)) return;
    for (const key of Object.keys(kind.ownSchema.schema.properties ?? {})) {
      if (propertySchema(parent.schema, key)) continue;
      const message = `${parent.canonical} takes no '${key}', so '${name}' can add it only with a 'base'`;
      yield { place: { ...kind.at("schema", "properties", key), isKey: true }, message };
    }
  },
};
