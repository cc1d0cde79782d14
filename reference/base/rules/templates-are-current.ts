import { computedNameOf, isTemplateTarget, olderNameOf } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { fieldName } from "../reading.ts";

/** A template names its target with `!ref` and its entries with text. The older forms still run. */
export const templatesAreCurrent: Rule = {
  clauses: ["contract.base.older-templates"],
  code: "DEPRECATED_TEMPLATE_DISPATCH_FORM",
  severity: "warning",
  of: "kind",
  *check({ body: { block, dispatch } }) {
    for (const entry of block.declared.filter(computedNameOf)) {
      const message = "an entry's name should be text, since no !ref can name one that is computed";
      yield { place: entry.at("metadata", "name"), code: "DEPRECATED_TEMPLATE_ENTRY_NAME", message };
    }
    for (const field of dispatch?.layout.references.filter(isTemplateTarget).filter(olderNameOf) ?? []) {
      const name = field.referent;
      const message = `${fieldName(field)} should name its entry with !ref`;
      yield { place: field.resource.at(...field.path), message, suggestion: name && `!ref ${name}` };
    }
  },
};
