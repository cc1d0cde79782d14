import { evaluationMark } from "../../manifest/index.ts";
import { describingNodes, reachOf } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { kindSchemas } from "../schemas.ts";

/** An accessor field arrives as a binding, so no text is typed at or beneath one (Values named per row; §7.6). */
export const accessorsHoldNoText: Rule = {
  clauses: ["texts.accessor.holds-no-text", "contract.texts.accessor-refused", "texts.twin.kind-defect-at-import"],
  code: "TEXT_SLOT_ACCESSOR",
  twin: "ERR_TEXT_SLOT_ACCESSOR",
  inImports: "at-import",
  of: "kind",
  *check(kind) {
    if (!reachOf(kind.ownSchema.schema).any) return;
    const [own] = kindSchemas(kind);
    const reached = new Set([kind.ownSchema.schema]);
    for (const node of reached) {
      if (evaluationMark(node) !== "accessor") for (const part of describingNodes(node)) reached.add(part);
      else if (own && (reachOf(node).text || reachOf(node).catalog)) {
        const message =
          "an accessor field is never evaluated, so it cannot hold a text: give the text a field of its own";
        yield { place: own.placeOf(own.nodes.get(node) ?? []), message };
      }
    }
  },
};
