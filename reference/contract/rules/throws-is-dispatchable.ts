import type { Rule } from "../../rule.ts";

/** Only a kind that is dispatched can throw to a caller, so only it may say what it throws (§5.3). */
export const throwsIsDispatchable: Rule = {
  clauses: ["contract.throws.capability"],
  code: "THROWS_ON_NON_DISPATCH_CAPABILITY",
  twin: "ERR_THROWS_ON_NON_DISPATCH_CAPABILITY",
  inImports: "in-place",
  of: "kind",
  *check(kind) {
    const { capability = kind.extendsByCapability && !kind.isIncomplete ? kind.parentName : "Telo.Invocable" } = kind;
    if (kind.document.throws === undefined || capability === "Telo.Invocable" || capability === "Telo.Runnable") return;
    yield { place: kind.at("throws"), message: `${kind.name} is a ${capability}, which may not declare 'throws:'` };
  },
};
