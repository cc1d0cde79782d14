import { type Kind, type Resource, targetOf } from "../../manifest/index.ts";
import { isCallable } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { fieldName, isInSchema, knownKind } from "../reading.ts";

/** Why a resource fits none of some constraints. A need, and a function at a callable slot, have rules of their own. */
export function kindMisfit(target: Resource, constraints: readonly Kind[]): string | undefined {
  const kind = knownKind(target);
  if (kind === undefined || constraints.length === 0 || constraints.some((one) => kind.fits(one))) return undefined;
  if (target.home === "need" || (kind.capability === "Telo.Callable" && constraints.some(isCallable))) return undefined;
  if (kind.capability === undefined && constraints.some(({ isBuiltIn }) => isBuiltIn)) return undefined;
  const wanted = [...new Set(constraints.map(({ canonical }) => canonical))].join(" or ");
  const capability = kind.capability && kind.capability !== kind.canonical ? ` (${kind.capability})` : "";
  const subject = target.home === "inline" ? "this" : `'${target.name}'`;
  return `takes a ${wanted}, and ${subject} is a ${kind.canonical}${capability}`;
}

/**
 * The resource at a reference slot is of a kind that the slot accepts. Base language: `x-telo-ref`, `extends`.
 * Clauses: functions.design.not-invocable.
 */
export const referencesFitTheirSlot: Rule = {
  clauses: ["contract.base.references"],
  code: "REFERENCE_KIND_MISMATCH",
  of: "resource",
  *check(resource) {
    for (const field of resource.layout.references) {
      const { slot, path } = field;
      const target = slot?.unresolved.length === 0 ? targetOf(field).found : undefined;
      const misfit = slot && target && kindMisfit(target, slot.kinds);
      if (misfit && !isInSchema(field)) yield { place: resource.at(...path), message: `${fieldName(field)} ${misfit}` };
    }
  },
};
