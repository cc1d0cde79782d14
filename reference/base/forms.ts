import { annotation, branches, conjuncts, type Schema, typesOf, valueTypeOf } from "../schema/index.ts";

export function isPlainText(type: Schema): boolean {
  const types = typesOf(type);
  return types?.has("string") === true && types.size === 1 && !branches(type).some((node) => valueTypeOf(node));
}

/** The forms of a union, or the schema itself. */
export function formsOf(schema: Schema): Schema[] {
  const forms = new Set([schema]);
  const unionIn = (form: Schema): readonly Schema[] =>
    conjuncts(form).flatMap((node) => node.anyOf ?? node.oneOf ?? []);
  for (const form of forms) if (!valueTypeOf(form)) for (const branch of unionIn(form)) forms.add(branch);
  return [...forms].filter((form) => valueTypeOf(form) ?? unionIn(form).length === 0);
}

/** The values that `const` or `enum` lists. */
export function constantsOf(schema: Schema): readonly unknown[] | undefined {
  const constant = annotation(schema, "const");
  return constant === undefined ? (annotation(schema, "enum") as unknown[] | undefined) : [constant];
}
