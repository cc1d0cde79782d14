import { nearest } from "../../cel/index.ts";
import type { Rule } from "../../rule.ts";
import { annotationsOf } from "../annotations.ts";

const MODELLED = `
  ref eval scope type sensitive schema-from value-schema-from returns-from outcome-list catches-for provides-zone
  resource-rules referrer-rules bindings-from error-context context context-from context-from-root context-ref-from
  context-element-from context-collection-from context-parameters-from text-context text-values text-values-for
  text-catalog-set`;
/** These tell an editor how to draw a field, and claim nothing that could be checked. */
const FOR_EDITORS = "widget topology-role";
const PREFIX = "x-telo-";
const KNOWN = `${MODELLED} ${FOR_EDITORS}`.trim().split(/\s+/);

/** The reference names each annotation that it does not model, once for a module. */
export const annotationsAreModelled: Rule = {
  clauses: [],
  code: "NOT_CHECKED",
  severity: "warning",
  inImports: "at-import",
  of: "module",
  *check(module) {
    const said = new Set(KNOWN.map((name) => PREFIX + name));
    for (const { key, place } of annotationsOf(module)) {
      if (said.has(key)) continue;
      said.add(key);
      const message = `this checker does not model '${key}', so what it states is not checked`;
      const meant = nearest(key.slice(PREFIX.length), KNOWN);
      yield { place: { ...place, isKey: true }, message, suggestion: meant && PREFIX + meant };
    }
  },
};
