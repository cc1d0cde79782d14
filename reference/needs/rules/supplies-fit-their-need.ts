// An import supplies only needs that its library declares, each as a `!ref` or as a map that fits the type's fields.
// Declaring a need: "Supplying a need at the import".

import { nearMiss, tagMisfit } from "../../base/index.ts";
import { isTagged, Reference } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { schemaAt } from "../../schema/index.ts";
import { isRecord } from "../../values/index.ts";
import { fieldFaults } from "../field-maps.ts";
import { isRootSupplied, needsOf, needTypeOf, readingSchema } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";
import { suppliesAt, suppliesOf, targetName } from "../supply.ts";

export const suppliesFitTheirNeed: Rule = {
  ...NEED_TABLE,
  clauses: [
    "needs.supply.key-declared",
    "needs.supply.two-forms",
    "needs.supply.required-fields",
    "needs.supply.no-other-fields",
    "needs.supply.literal-type",
    "needs.supply.refusal-codes",
  ],
  code: "NEED_SLOT_MISMATCH",
  of: "module",
  *check(importer) {
    for (const { alias, resource } of importer.imports.values()) {
      const message = `the 'needs' of the import '${alias}' must be written as a map, with a supply for each need`;
      if (isTagged(resource.values.needs)) yield { place: resource.at("needs"), message };
    }
    for (const supply of suppliesOf(importer)) {
      const { entry, field, name, need } = supply;
      const [place, type] = [entry.resource.at(...field.path), need && needTypeOf(need)];
      const subject = `the supply of ${targetName(supply)}`;
      if (!entry.module?.name) continue;
      if (need === undefined) {
        const message = `the library '${entry.module.name}' declares no need '${name}'`;
        const suggestion = nearMiss(name, needsOf(entry.module));
        yield { place: { ...place, isKey: true }, code: "NEED_UNDECLARED", message, suggestion };
      } else if (isRecord(field.value)) {
        if (type && !isRootSupplied(type)) yield* fieldFaults(type, field, place, subject);
      } else if (!(field.value instanceof Reference)) {
        yield { place, message: `${subject} must be a map of fields, or a !ref to a need or a fulfilment` };
      }
    }
  },
};

/** The kernel judges what these expressions give, when the import is created. */
export const suppliedExpressionsFit: Rule = {
  clauses: ["needs.supply.expression-type"],
  code: "CEL_TYPE_ERROR",
  of: "module",
  *check({ imports }) {
    for (const entry of imports.values()) {
      for (const field of entry.resource.layout.expressions) {
        const [block, name, ...path] = field.path;
        const need = block === "needs" && path.length > 0 ? suppliesAt(entry).get(String(name))?.need : undefined;
        const type = need && needTypeOf(need);
        const wanted = type && !isRootSupplied(type) ? schemaAt(readingSchema(type), path) : undefined;
        const misfit = wanted && tagMisfit(field, wanted);
        if (misfit) yield misfit;
      }
    }
  },
};
