import { Computed, type Field, forwardedPath, isTagged } from "../../manifest/index.ts";
import { localRoots } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { fieldName } from "../reading.ts";

const GLOBAL_ROOTS: readonly unknown[] = ["variables", "secrets", "ports", "module", "resources"];

export function accessorFault(field: Field): string | undefined {
  const { evaluation, value, parent, expression } = field;
  if (evaluation !== "accessor" || !isTagged(value) || forwardedPath(field)) return undefined;
  if (parent?.evaluation === "accessor") return "lies within an accessor, where no tag may be nested";
  if (expression?.syntaxError) return undefined;
  const root = value instanceof Computed && value.tag === "cel" ? expression?.chain?.[0] : undefined;
  if (root === undefined) return "is an accessor: it takes a literal, or a !cel that is only names and dots";
  const isGlobal = GLOBAL_ROOTS.includes(root) && !localRoots(field).roots.has(root);
  return isGlobal ? `is an accessor: its chain starts at a binding of its context, never at '${root}'` : undefined;
}

/**
 * An accessor field holds a literal, or one chain of names from a binding of its context. Base language: `x-telo-eval`.
 */
export const accessorsArePlain: Rule = {
  clauses: ["contract.base.accessors"],
  code: "ACCESSOR_NOT_PLAIN_CHAIN",
  twin: "ERR_ACCESSOR_NOT_PLAIN_CHAIN",
  of: "resource",
  *check(resource) {
    for (const field of resource.fields) {
      const fault = accessorFault(field);
      if (fault) yield { place: resource.at(...field.path), message: `${fieldName(field)} ${fault}` };
    }
  },
};
