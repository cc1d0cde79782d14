import { isTagged, targetOf } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { recordOf } from "../../values/index.ts";
import { nearMiss } from "../reading.ts";
import { kindMisfit } from "./references-fit-their-slot.ts";

/**
 * An import supplies exactly the resources that its library borrows, each of the declared kind. Base language: library
 * inputs.
 */
export const importsSupplyResources: Rule = {
  clauses: ["contract.base.library-inputs"],
  code: "RESOURCE_INPUT_MISSING",
  of: "module",
  *check({ imports }) {
    for (const { module: library, resource, alias } of imports.values()) {
      if (!library?.name || isTagged(resource.values.resources)) continue;
      const names = Object.keys(recordOf(library.document.resources));
      const inputs = new Map(names.map((name) => [name, library.block.named.get(name)]));
      const supplied = resource.fieldAt(["resources"])?.children;
      const missing = new Set(names.filter((name) => (supplied?.get(name)?.value ?? null) === null));
      for (const [name, field] of supplied ?? []) {
        const place = resource.at("resources", name);
        if (!inputs.has(name)) {
          const suggestion = nearMiss(name, inputs);
          missing.delete(suggestion ?? name);
          const message = `'${library.name}' borrows no resource named '${name}'`;
          yield { place: { ...place, isKey: true }, code: "RESOURCE_INPUT_UNKNOWN", message, suggestion };
        }
        const [target, kind] = [targetOf(field).found, inputs.get(name)?.kind];
        const misfit = target && kind && kind.form !== "need-type" && kindMisfit(target, [kind]);
        if (misfit) yield { place, code: "RESOURCE_INPUT_KIND_MISMATCH", message: `'${name}' of '${alias}' ${misfit}` };
      }
      for (const name of missing) {
        yield { place: resource.place, message: `the import '${alias}' must supply the resource '${name}'` };
      }
    }
  },
};
