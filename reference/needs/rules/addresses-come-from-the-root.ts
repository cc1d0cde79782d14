// A need of a `supply: root` type is never written in a manifest, and each library is handed it whole.
// Declaring a need: "Public addresses".
import { declarationsOf, type Kind, type Resource } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { isRecord } from "../../values/index.ts";
import { isFulfilment, isRootSupplied, needTypeOf } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";
import { suppliesAt, unsuppliedAt } from "../supply.ts";

function rootTypeOf(resource: Resource | undefined): Kind | undefined {
  const type = resource && needTypeOf(resource);
  return type && isRootSupplied(type) ? type : undefined;
}

function reason({ canonical }: Kind): string {
  return `a ${canonical} comes only from the application's own need, forwarded whole`;
}

export const addressesComeFromTheRoot: Rule = {
  ...NEED_TABLE,
  clauses: ["needs.address.root-supply-only", "needs.address.root-supply-any-type"],
  code: "NEED_ROOT_SUPPLY_REQUIRED",
  of: "module",
  *check(module) {
    for (const fulfilment of declarationsOf(module).filter(isFulfilment)) {
      const type = rootTypeOf(fulfilment);
      if (type)
        yield { place: fulfilment.at("kind"), message: `'${fulfilment.name}' cannot be written: ${reason(type)}` };
    }
    for (const entry of module.imports.values()) {
      const { alias, resource } = entry;
      for (const { field, name, need } of suppliesAt(entry).values()) {
        const type = isRecord(field.value) ? rootTypeOf(need) : undefined;
        const place = resource.at(...field.path);
        if (type) yield { place, message: `'${alias}.${name}' cannot be supplied by its fields: ${reason(type)}` };
      }
      for (const need of unsuppliedAt(entry)) {
        const type = rootTypeOf(need);
        if (type) yield { place: resource.place, message: `'${alias}.${need.name}' is not supplied: ${reason(type)}` };
      }
    }
  },
};
