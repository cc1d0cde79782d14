import { Embed, type Field } from "../../manifest/index.ts";
import { inputTypeOf } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { type Schema, schemaAt } from "../../schema/index.ts";
import { valueAt } from "../../values/index.ts";
import { tagMisfit } from "../misfits.ts";
import { isComputedReference } from "./references-are-not-computed.ts";

const BOOLEAN: Schema = { type: "boolean" };

function isPredicate({ parent, path }: Field): boolean {
  const key = path.at(-1);
  if (parent?.isStep) return key === "when" || key === "if" || key === "while";
  return key === "if" && path.at(-3) === "elseif" && parent?.parent?.parent?.isStep === true;
}

/** An import's variables and secrets are typed by its library. */
function slotSchema(field: Field): Schema | undefined {
  const { resource, path, schema } = field;
  if (isPredicate(field)) return BOOLEAN;
  const [block, name, ...rest] = path;
  const library = resource.home === "import" ? resource.module.imports.get(resource.name)?.module : undefined;
  if (library === undefined || name === undefined || (block !== "variables" && block !== "secrets")) return schema;
  return schemaAt(inputTypeOf(library, valueAt(library.document, [block, name])).schema, rest);
}

/**
 * What an expression or an embed gives fits its slot, and a host path comes from a host path. Base language: CEL, tags;
 * invocation contract §4.6.
 * Clauses: contract.values.host-path.static-codes, functions.call.result-typed.
 */
export const tagsFitTheirSlot: Rule = {
  clauses: ["contract.base.expressions"],
  code: "CEL_TYPE_ERROR",
  of: "resource",
  *check(resource) {
    for (const field of resource.fields) {
      const { expression, evaluation, value, slot } = field;
      const isEvaluated = expression !== undefined && evaluation !== undefined;
      if (!(isEvaluated || value instanceof Embed) || slot || evaluation === "accessor") continue;
      const wanted = slotSchema(field);
      const misfit = wanted && tagMisfit(field, wanted);
      if (misfit && !isComputedReference(field)) yield misfit;
    }
  },
};
