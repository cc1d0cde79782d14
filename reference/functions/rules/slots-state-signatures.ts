// A slot for a function names a kind that states a signature (CEL functions, "Functions in slots").

import { slotDeclaredBy } from "../../manifest/index.ts";
import { isCallable } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { placedNodes } from "../schema-nodes.ts";

export const slotsStateSignatures: Rule = {
  clauses: ["functions.slot.untyped", "functions.slot.misfit-codes"],
  code: "X_TELO_REF_CALLABLE_UNTYPED",
  twin: "ERR_CALLABLE_DEFINITION_INVALID",
  of: "kind",
  *check(kind) {
    for (const [node, place] of placedNodes(kind)) {
      const bare = slotDeclaredBy(node)?.kinds.find((one) => one.isBuiltIn && isCallable(one));
      if (bare === undefined) continue;
      yield { place, message: `${bare.canonical} states no signature: constrain the slot to a callable abstract` };
    }
  },
};
