import { lookUpKind, lookUpResource, type Module, within } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { listOf, recordOf } from "../../values/index.ts";
import { nearMiss } from "../reading.ts";

function resourceFault(module: Module, name: string): string | undefined {
  if (name === "variables" || name === "secrets") return "is a name that every import already has";
  const { found, missing } = lookUpResource(module, name);
  if (found?.isSupplied) return "is supplied by the importer, so the library cannot export it";
  return found || missing === "unknown" ? undefined : "is no resource that the library declares or can import";
}

function kindFault(module: Module, name: string): string | undefined {
  const { found, missing } = lookUpKind(module, name.includes(".") ? name : `Self.${name}`);
  return found || missing === "unknown" ? undefined : "is no kind that the library declares or can import";
}

/** A library exports only kinds and resources that it declares or imports. Base language: `exports:`. */
export const exportsResolve: Rule = {
  clauses: ["contract.base.export-lists"],
  code: "INVALID_EXPORT",
  of: "module",
  *check(module) {
    if (module.isApplication) return;
    for (const [list, faultOf, names] of [
      ["kinds", kindFault, module.kinds],
      ["resources", resourceFault, module.block.named],
    ] as const) {
      for (const [index, name] of listOf(recordOf(module.document.exports)[list]).entries()) {
        if (typeof name !== "string") continue;
        const fault = faultOf(module, name);
        const place = within(module.place, "exports", list, index);
        if (fault) yield { place, message: `'${name}' ${fault}`, suggestion: nearMiss(name, names) };
      }
    }
  },
};
