import { CATALOG_SET, describingNodes, marksSet, nodesUnder, reachOf } from "../../meaning/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import type { Schema } from "../../schema/index.ts";
import { kindSchemas } from "../schemas.ts";

/** A catalog set is marked `true`, reaches a catalog or a reference, and lies in no other (Catalog sets). */
export const setsGatherCatalogs: Rule = {
  clauses: ["texts.set.mark-valid", "texts.warning.annotation-shape", "texts.twin.kind-defect-at-import"],
  code: "TEXT_CATALOG_SET_INVALID",
  twin: "ERR_TEXT_CATALOG_SET_INVALID",
  inImports: "at-import",
  of: "kind",
  *check(kind) {
    const marked = [...nodesUnder(kind.ownSchema.schema)].filter((node) => CATALOG_SET in node);
    const [own] = kindSchemas(kind);
    if (own === undefined || marked.length === 0) return;
    const violation = (node: Schema, mistake: string): Violation => {
      const path = own.nodes.get(node);
      return { place: own.placeOf(path ? [...path, CATALOG_SET] : []), message: `${CATALOG_SET} ${mistake}` };
    };
    const sets = [...nodesUnder(kind.schema)].filter(marksSet);
    const inner = new Set(sets.flatMap(describingNodes).flatMap((part) => [...nodesUnder(part)]));
    for (const node of marked) {
      const { catalog, reference } = reachOf(node);
      if (!marksSet(node)) yield { ...violation(node, "must be true"), code: "SCHEMA_VIOLATION" };
      else if (inner.has(node)) yield violation(node, "sits inside another catalog set");
      else if (!catalog && !reference) yield violation(node, "marks a node that reaches no catalog and no reference");
    }
  },
};
