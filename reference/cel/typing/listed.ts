import { branches, conjuncts, propertySchema, type Schema, typesOf } from "../../schema/index.ts";
import { derived } from "../../values/index.ts";

/** With one of these, a node says that there are members beside those of its `properties`. */
const MORE_MEMBERS = [
  ...["additionalProperties", "patternProperties", "propertyNames", "if", "dependencies"],
  ...["schema-from", "schema-projection-from", "context-from-referrer", "context-from-ref-kind"].map(
    (name) => `x-telo-${name}`,
  ),
];

const listsSome: (schema: Schema) => boolean = derived(
  (schema) =>
    conjuncts(schema).some((node) => {
      const objects = (node.anyOf ?? node.oneOf ?? []).filter((branch) => typesOf(branch)?.has("object") ?? true);
      return Object.keys(node.properties ?? {}).length > 0 || (objects.length > 0 && objects.every(listsSome));
    }),
  { looped: false },
);

const listsAll: (schema: Schema) => boolean = derived(
  (schema) => listsSome(schema) && !branches(schema).some((node) => MORE_MEMBERS.some((key) => node[key])),
);

/**
 * Whether a schema lists its members, and this is none of them. A value may hold it and be valid, but no expression
 * may count on it.
 * Clauses: contract.base.listed-members, functions.call.listed-members.
 */
export function isUnlisted(schema: Schema, name: string): boolean {
  if (!listsAll(schema) || propertySchema(schema, name) !== undefined) return false;
  return !branches(schema).some(({ required }) => required?.includes(name));
}
