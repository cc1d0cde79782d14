// A need's `version` and `features` each reach a slot that observes them.
// Declaring a need: "Constraints are verified, never just stated".
import type { Rule } from "../../rule.ts";
import { CONSTRAINTS, constraintsOf, needTypeOf } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";
import { isObserved } from "../observers.ts";
import { constraintFaults } from "./requests-fit-their-type.ts";

export const constraintsAreObserved: Rule = {
  ...NEED_TABLE,
  clauses: [
    "needs.verify.must-be-observed",
    "needs.verify.own-resources",
    "needs.verify.through-forwards",
    "needs.verify.observer-details",
    "needs.verify.parameters-exempt",
  ],
  code: "NEED_CONSTRAINT_UNVERIFIED",
  of: "need",
  *check(need) {
    const type = needTypeOf(need);
    if (type === undefined) return;
    for (const constraint of CONSTRAINTS) {
      if (constraintsOf(need)[constraint] === undefined || isObserved(need, constraint)) continue;
      if ([...constraintFaults(need, type, constraint)].length > 0) continue;
      const message = `nothing verifies the '${constraint}' of the need '${need.name}': no slot that observes it takes the need whole`;
      yield { place: { ...need.at(constraint), isKey: true }, message };
    }
  },
};
