// A whole supply names a need or a fulfilment of the importer itself, and of the same need type.
// Declaring a need: "Supplying a need at the import".

import { nearMiss } from "../../base/index.ts";
import { Reference } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { needTypeOf } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";
import { suppliesOf, targetName } from "../supply.ts";

export const wholeSuppliesHaveTheType: Rule = {
  ...NEED_TABLE,
  clauses: ["needs.supply.same-type", "needs.supply.refusal-codes", "needs.type.identity"],
  code: "REFERENCE_KIND_MISMATCH",
  of: "module",
  *check(importer) {
    for (const supply of suppliesOf(importer)) {
      const { entry, field, need, source } = supply;
      if (!(field.value instanceof Reference)) continue;
      const [place, type] = [entry.resource.at(...field.path), need && needTypeOf(need)];
      if (source === undefined) {
        const { target } = field.value;
        const message = `'${importer.name}' itself declares no need or fulfilment named '${target}'`;
        yield { place, code: "UNRESOLVED_REFERENCE", message, suggestion: nearMiss(target, importer.block.named) };
        continue;
      }
      const given = source.home === "need" ? needTypeOf(source) : source.kind;
      if (type === undefined || given === undefined || given === type) continue;
      const another = given.canonical === type.canonical ? " of another module" : "";
      const message = `${targetName(supply)} takes a ${type.canonical}, and '${source.name}' is a ${given.canonical}${another}`;
      yield { place, message };
    }
  },
};
