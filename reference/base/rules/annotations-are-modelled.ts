import { nearest } from "../../cel/index.ts";
import type { Rule } from "../../rule.ts";
import { recordOf } from "../../values/index.ts";
import { type Annotation, annotationsOf } from "../annotations.ts";
import { misspeltSlotKey, SLOT_KEYS } from "./slots-are-declared-well.ts";

const MODELLED = `
  ref eval scope type sensitive schema-from value-schema-from returns-from outcome-list catches-for provides-zone
  resource-rules referrer-rules bindings-from error-context context context-from context-from-root context-ref-from
  context-element-from context-collection-from context-parameters-from text-context text-values text-values-for
  text-catalog-set step-context`;
/** These tell an editor how to draw a field, and so ask nothing of an importer. */
const FOR_EDITORS = "widget topology-role";

const PREFIX = "x-telo-";
const KNOWN = `${MODELLED} ${FOR_EDITORS}`.trim().split(/\s+/);

const FORMATS: readonly unknown[] = ["css-selector", "message-pattern", "re2-pattern"];

/** What an annotation says that the reference does not model. */
function unmodelledIn({ key, value }: Annotation): string[] {
  const keys = Object.keys(recordOf(value));
  const parts = (some: readonly string[]): string[] => some.map((part) => `'${part}' of '${key}'`);
  if (key === "format") return FORMATS.includes(value) ? [`the format '${value}'`] : [];
  if (key === "x-telo-ref") return parts(keys.filter((one) => !SLOT_KEYS.includes(one) && !misspeltSlotKey(one)));
  if (key === "x-telo-type")
    return parts(recordOf(value).name === "Telo.HostPath" ? keys.filter((one) => one === "entry") : []);
  if (key === "x-telo-provides-zone") return parts(keys.filter((one) => one === "replayed"));
  if (key === "x-telo-context-parameters-from" && value !== "params") return [`'${key}' outside a function`];
  if (key === "x-telo-catches-for" && value === "") return [`an empty '${key}'`];
  return KNOWN.includes(key.slice(PREFIX.length)) ? [] : [`'${key}'`];
}

/** The reference names each annotation that it does not model, once for a module. */
export const annotationsAreModelled: Rule = {
  clauses: [],
  code: "NOT_CHECKED",
  severity: "warning",
  inImports: "at-import",
  of: "module",
  *check(module) {
    const said = new Set<string>();
    for (const written of annotationsOf(module)) {
      for (const what of unmodelledIn(written).filter((one) => !said.has(one))) {
        said.add(what);
        const message = `this checker does not model ${what}, so what it states is not checked`;
        const meant = what === `'${written.key}'` ? nearest(written.key.slice(PREFIX.length), KNOWN) : undefined;
        yield { place: { ...written.place, isKey: true }, message, suggestion: meant && PREFIX + meant };
      }
    }
  },
};
