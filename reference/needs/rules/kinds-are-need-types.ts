// A need's `kind` names a need type. Declaring a need: the opening section.

import { missingKind } from "../../base/index.ts";
import type { Rule } from "../../rule.ts";
import { needTypeOf } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";

export const kindsAreNeedTypes: Rule = {
  ...NEED_TABLE,
  clauses: ["needs.declare.kind-names-need-type", "needs.declare.type-unresolved-code"],
  code: "NEED_TYPE_UNRESOLVED",
  of: "need",
  *check(need) {
    const { kind, kindName, module, name } = need;
    if (kindName === "" || needTypeOf(need)) return;
    const fault = kind ? { message: `'${kindName}' is no Telo.NeedType` } : missingKind(module, kindName);
    if (fault === undefined) return;
    const message = `the need '${name}' has no type: ${fault.message}`;
    yield { ...fault, code: undefined, place: need.at("kind"), message };
  },
};
