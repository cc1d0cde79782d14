import { type Field, targetOf } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { annotation } from "../../schema/index.ts";
import { fieldName, knownKind } from "../reading.ts";

function lendingSlot({ resource, parent }: Field, location: string): Field | undefined {
  const [first = "", second = ""] = location.split("/");
  return first === "" ? resource.fieldAt([second]) : parent?.children?.get(first);
}

/** Where a sibling's kind lacks the schema that `x-telo-schema-from` names, the reference says that it judged nothing. */
export const borrowedSchemasAreFound: Rule = {
  clauses: [],
  code: "NOT_CHECKED",
  severity: "warning",
  of: "resource",
  *check(resource) {
    for (const field of resource.fields) {
      const location = field.schema && !field.borrowed ? annotation(field.schema, "x-telo-schema-from") : undefined;
      const slot = typeof location === "string" ? lendingSlot(field, location) : undefined;
      const lender = slot && targetOf(slot).found;
      const kind = lender && knownKind(lender);
      if (kind === undefined) continue;
      const message = `${fieldName(field)} takes its schema from '${location}', which ${kind.canonical} lacks, so any value passes`;
      yield { place: resource.at(...field.path), message };
    }
  },
};
