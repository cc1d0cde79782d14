import type { Block, Resource } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";

/** The scope that a declaration seems to stand in, where it is written inline in a step and so is created outside it. */
function scopeAround({ home, heldAt }: Resource): Block | undefined {
  if (home !== "inline" || heldAt === undefined) return undefined;
  return heldAt.slot?.isStep && heldAt.block !== heldAt.resource.block ? heldAt.block : scopeAround(heldAt.resource);
}

/** A step's inline target names no member of the scope beside its steps. Base language: `x-telo-scope`. */
export const scopedNamesAreInReach: Rule = {
  clauses: ["contract.base.inline-in-steps"],
  code: "SCOPED_NAME_OUT_OF_REACH",
  of: "resource",
  *check(resource) {
    const scope = scopeAround(resource);
    for (const field of scope ? resource.fields : []) {
      const reads = field.expression?.reads.flatMap(([root, name]) => (root === "resources" ? name : []));
      for (const name of new Set(reads ?? [field.referent])) {
        if (name === undefined || field.block.find(name)?.block !== scope) continue;
        const message = `a step's inline target is created outside the scope of '${name}'; declare it in that scope, with a name`;
        yield { place: resource.at(...field.path), message };
      }
    }
  },
};
