import { holdsSteps, isStepSchema, type Kind, slotDeclaredBy } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { reachedNodes } from "../../schema/index.ts";
import { recordOf } from "../../values/index.ts";

function dispatches({ isTemplate, ownSchema }: Kind): boolean {
  const nodes = [...reachedNodes(ownSchema.schema).keys()];
  return (
    isTemplate ||
    nodes.some((node) => isStepSchema(node) || holdsSteps(node) || slotDeclaredBy(node)?.uses.includes("call"))
  );
}

/** A kind that inherits what it throws awaits some dispatch. Base language: `throws:`. */
export const inheritedThrowsHaveASource: Rule = {
  clauses: ["contract.base.kinds"],
  code: "INHERIT_WITHOUT_STEP_CONTEXT",
  of: "kind",
  *check(kind) {
    if (kind.form !== "definition" || recordOf(kind.document.throws).inherit !== true || kind.isIncomplete) return;
    if (kind.capability !== "Telo.Invocable" && kind.capability !== "Telo.Runnable") return;
    if (kind.nearest(dispatches)) return;
    const message = `'${kind.name}' has no step body and no slot that it calls, so there is nothing to inherit from`;
    yield { place: kind.at("throws", "inherit"), message };
  },
};
