// A reference slot names only a need of a type that it takes, and never an optional one.
// Declaring a need: "Reading a need".

import { fieldName } from "../../base/index.ts";
import { kindsAcceptedAt, targetOf } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { isOptional, needTypeOf } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";

export const slotsTakePresentNeeds: Rule = {
  ...NEED_TABLE,
  clauses: ["needs.read.optional-not-referenced", "needs.read.opened-at-slot"],
  code: "NEED_OPTIONAL_REFERENCED",
  of: "resource",
  *check(resource) {
    // A function takes no need at all, and has a code of its own for that.
    if (resource.kind?.capability === "Telo.Callable") return;
    for (const field of resource.layout.references) {
      const need = field.slot && targetOf(field).found;
      if (need?.home !== "need") continue;
      const [type, accepted, place] = [needTypeOf(need), kindsAcceptedAt(field), resource.at(...field.path)];
      if (isOptional(need)) {
        const message = `${fieldName(field)} names the need '${need.name}', which is optional and may be absent`;
        yield { place, message };
      } else if (type && accepted.length > 0 && !accepted.some((kind) => type.fits(kind))) {
        const wanted = accepted.map(({ canonical }) => canonical).join(" or ");
        const message = `${fieldName(field)} takes a ${wanted}, and '${need.name}' is a need of the type ${type.canonical}`;
        const code = resource.home === "import" ? "RESOURCE_INPUT_KIND_MISMATCH" : "REFERENCE_KIND_MISMATCH";
        yield { place, code, message };
      }
    }
  },
};
