import type { Rule } from "../../rule.ts";
import { literalCodes } from "../throws.ts";

/** A kind lists no code that its nearest ancestor with a literal list does not (§5.3). */
export const throwsIsWithinCeiling: Rule = {
  clauses: [
    "contract.throws.ceiling",
    "contract.throws.replaces",
    "contract.throws.looked-past",
    "contract.throws.dynamic-not-judged",
    "contract.throws.static-codes",
  ],
  code: "THROWS_NOT_SUBSTITUTABLE",
  twin: "ERR_THROWS_NOT_SUBSTITUTABLE",
  inImports: "in-place",
  of: "kind",
  *check(kind) {
    const ceiling = kind.parent?.nearest(literalCodes);
    if (ceiling === undefined) return;
    const allowed = new Set(literalCodes(ceiling));
    const excess = (literalCodes(kind) ?? []).filter((code) => !allowed.has(code));
    const message = `${kind.name} throws ${excess.join(", ")}, which its ancestor ${ceiling.canonical} does not allow`;
    if (excess[0]) yield { place: kind.at("throws", "codes", excess[0]), message };
  },
};
