// A slot observes constraints that its need type has, on a kind whose controller has a moment to report them.
// Declaring a need: "A kind that consumes and verifies a need".
import type { Kind, Slot } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { textsOf } from "../../values/index.ts";
import { CONSTRAINTS, offers } from "../need.ts";
import { REPORT_DUE } from "../observation.ts";
import { observedBy, observingSlots } from "../observers.ts";

function slotFault(slot: Slot): string | undefined {
  const { observes } = slot.written;
  const isList = Array.isArray(observes) && observes.length > 0 && textsOf(observes).length === observes.length;
  if (!isList || observes.some((name) => !CONSTRAINTS.includes(name)))
    return "it must list 'version', 'features' or both";
  for (const kind of slot.kinds) {
    if (kind.form !== "need-type") return `${kind.canonical} is no need type`;
    const lacked = observedBy(slot).find((constraint) => !offers(kind, constraint));
    if (lacked) return `${kind.canonical} has no '${lacked}'`;
  }
  return undefined;
}

function kindFault({ form, name, implementation, capability, isIncomplete }: Kind): string | undefined {
  if (form === "abstract" || isIncomplete) return undefined;
  if (implementation?.isTemplate) return `'${name}' is templated, so it has no controller to report with`;
  if (capability !== undefined && REPORT_DUE.has(capability)) return undefined;
  return `only a kind with one of the capabilities ${[...REPORT_DUE.keys()].join(", ")} can report`;
}

export const observersCanReport: Rule = {
  clauses: ["needs.verify.observes-annotation"],
  code: "X_TELO_REF_INVALID_OBSERVES",
  twin: "ERR_X_TELO_REF_INVALID_OBSERVES",
  of: "kind",
  *check(kind) {
    const own = observingSlots(kind.ownSchema.schema);
    for (const { slot, path } of own) {
      const fault = slotFault(slot) ?? kindFault(kind);
      const place = kind.at("schema", ...path, "x-telo-ref", "observes");
      if (fault) yield { place, message: `this 'observes' is refused: ${fault}` };
    }
    // A slot that an abstract declares is judged at each implementation.
    const inherits = own.length === 0 && !kind.inheritsController && observingSlots(kind.schema).length > 0;
    const fault = inherits ? kindFault(kind) : undefined;
    if (fault)
      yield { place: kind.at("extends"), message: `'${kind.name}' inherits a slot that observes, but ${fault}` };
  },
};
