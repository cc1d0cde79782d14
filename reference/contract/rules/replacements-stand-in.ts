import { DIRECTIONS, kindContract, MAPPINGS } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { conflict } from "../../schema/index.ts";

/** An unmapped contract can stand in for that of an abstract ancestor: it accepts as much, and promises as much. */
export const replacementsStandIn: Rule = {
  clauses: ["contract.mapping.abstract-substitutable"],
  code: "CONTRACT_NOT_SUBSTITUTABLE",
  of: "kind",
  *check(kind) {
    for (const direction of DIRECTIONS) {
      const ancestor = kind.parent?.declaring(direction);
      if (ancestor?.form !== "abstract" || kind.document[MAPPINGS[direction]] !== undefined) continue;
      const [own = {}, promised = {}] = [kind, ancestor].map((one) => kindContract(one, direction)?.schema);
      const reason = direction === "inputType" ? conflict(promised, own) : conflict(own, promised);
      const message = `the ${direction} of ${kind.name} cannot stand in for that of ${ancestor.canonical}: ${reason}`;
      if (reason && !kind.inheritsController) yield { place: kind.at(direction), message };
    }
  },
};
