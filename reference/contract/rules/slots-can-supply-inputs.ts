import { kindContract } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { propertySchema, requiredProperties } from "../../schema/index.ts";
import { bareCallsOf } from "../bare-calls.ts";

/** A holder that builds the arguments itself knows only its slot's kind, so its target may require no more (§2.3). */
export const slotsCanSupplyInputs: Rule = {
  clauses: ["contract.mapping.slot-wiring", "contract.mapping.substitutable"],
  code: "CONTRACT_SLOT_INPUTS_UNSATISFIABLE",
  of: "resource",
  *check(resource) {
    for (const { field, slot, target, required } of bareCallsOf(resource)) {
      const known = slot.kinds.find((kind) => target.kind?.descendsFrom(kind));
      const sent = known && kindContract(known, "inputType");
      if (sent === undefined) continue;
      const unsent = required.filter(
        (name) => !propertySchema(sent.schema, name) && !requiredProperties(sent.schema).includes(name),
      );
      const message = `this slot calls '${target.name}' as a ${known?.canonical}, so it cannot supply ${unsent.join(", ")}`;
      if (unsent.length > 0) yield { place: resource.at(...field.path), message };
    }
  },
};
