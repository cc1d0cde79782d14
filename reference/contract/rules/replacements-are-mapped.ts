import { DIRECTIONS, MAPPINGS } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";

/** A kind that inherits its controller and replaces a contract also bridges the two shapes (§2.3). */
export const replacementsAreMapped: Rule = {
  clauses: [
    "contract.mapping.inputs-required",
    "contract.mapping.result-required",
    "contract.mapping.never-silent",
    "contract.mapping.own-implementation",
    "contract.mapping.code",
  ],
  code: "CONTRACT_MISSING_MAPPING",
  twin: "ERR_CONTRACT_MISSING_MAPPING",
  of: "kind",
  *check(kind) {
    for (const direction of kind.inheritsController ? DIRECTIONS : []) {
      if (kind.document[direction] === undefined || kind.document[MAPPINGS[direction]] !== undefined) continue;
      const inherited = `inherits the controller of ${kind.implementation?.canonical}`;
      const message = `${kind.name} ${inherited}, so its own ${direction} needs '${MAPPINGS[direction]}:'`;
      yield { place: kind.at(direction), message };
    }
  },
};
