import { isStepSchema, slotDeclaredBy } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { reachedNodes } from "../../schema/index.ts";
import { recordOf } from "../../values/index.ts";

/** A kind that inherits what it throws awaits some dispatch. Base language: `throws:`. */
export const inheritedThrowsHaveASource: Rule = {
  clauses: ["contract.base.kinds"],
  code: "INHERIT_WITHOUT_STEP_CONTEXT",
  of: "kind",
  *check(kind) {
    if (kind.form !== "definition" || recordOf(kind.document.throws).inherit !== true || kind.isIncomplete) return;
    if (kind.capability !== "Telo.Invocable" && kind.capability !== "Telo.Runnable") return;
    const nodes = kind.chain.flatMap(({ ownSchema }) => [...reachedNodes(ownSchema.schema).keys()]);
    if (kind.chain.some(({ isTemplate }) => isTemplate)) return;
    if (nodes.some((node) => isStepSchema(node) || slotDeclaredBy(node)?.uses.includes("call"))) return;
    const message = `'${kind.name}' has no step body and no slot that it calls, so there is nothing to inherit from`;
    yield { place: kind.at("throws", "inherit"), message };
  },
};
