import { computedNameOf, isTemplateTarget } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { nearMiss } from "../reading.ts";

/** A template's target is one of its entries. Base language: template bodies. */
export const templatesNameAnEntry: Rule = {
  clauses: ["contract.base.template-references"],
  code: "TEMPLATE_DISPATCH_UNKNOWN",
  of: "kind",
  *check(kind) {
    const { block, dispatch } = kind.body;
    for (const field of dispatch?.layout.references.filter(isTemplateTarget) ?? []) {
      const name = field.referent;
      if (name === undefined || block.named.has(name) || block.declared.some(computedNameOf)) continue;
      const message = `no entry of the 'resources' of '${kind.name}' is named '${name}'`;
      yield { place: kind.at(...field.path), message, suggestion: nearMiss(name, block.named) };
    }
  },
};
