import { type Field, type Resource, type Slot, targetOf } from "../manifest/index.ts";
import { contractOf } from "../meaning/index.ts";
import { requiredProperties } from "../schema/index.ts";

/** A slot whose holder dispatches the target, and for which the manifest writes no argument map. */
export interface BareCall {
  readonly field: Field;
  readonly slot: Slot;
  readonly target: Resource;
  /** The inputs that the target's contract requires. */
  readonly required: readonly string[];
}

export function* bareCallsOf(resource: Resource): Iterable<BareCall> {
  for (const field of resource.layout.references) {
    const { slot } = field;
    if (slot === undefined || slot.inputs !== undefined) continue;
    if (slot.uses.every((use) => use === "dependency" || use === "schema")) continue;
    const target = targetOf(field).found;
    const contract = target && contractOf(target, "inputType");
    if (contract) yield { field, slot, target, required: requiredProperties(contract.schema) };
  }
}
