import { typedSlots } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { fillDefaults } from "../../schema/index.ts";
import { formatPath, type Values, valueAt } from "../../values/index.ts";
import { misfits } from "../misfits.ts";

/** What is written at a slot carrying `x-telo-value-schema-from` fits what the location reaches (§2.4). */
export const typedSlotsFit: Rule = {
  clauses: ["contract.typed.slot.static-check", "contract.typed.slot.static-codes"],
  code: "SCHEMA_VIOLATION",
  of: "resource",
  *check(resource) {
    if (resource.kind === undefined || resource.isSupplied) return;
    const values = fillDefaults(resource.kind.schema, resource.values) as Values;
    for (const { path, types } of typedSlots(resource, values)) {
      yield* misfits(resource, path, valueAt(values, path), types, `'${formatPath(path)}'`);
    }
  },
};
