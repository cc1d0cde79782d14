import { lookUpKind, lookUpResource, type Module, Reference, within } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { listOf, recordOf } from "../../values/index.ts";
import { nearMiss } from "../reading.ts";

type Fault = readonly [code: string, cause: string];

function resourceFault(module: Module, name: string): Fault | undefined {
  if (name === "variables" || name === "secrets") return ["INVALID_EXPORT", "is a name that every import already has"];
  const { found, missing } = lookUpResource(module, name);
  if (found?.isSupplied) {
    const code = found.home === "input" ? "RESOURCE_INPUT_EXPORTED" : "INVALID_EXPORT";
    return [code, "is supplied by the importer, so the library cannot export it"];
  }
  if (found || missing === "unknown") return undefined;
  return ["EXPORT_RESOURCE_UNKNOWN", "is no resource that the library declares or can import"];
}

function kindFault(module: Module, name: string): Fault | undefined {
  const { found, missing } = lookUpKind(module, name.includes(".") ? name : `Self.${name}`);
  if (found || missing === "unknown") return undefined;
  return ["EXPORT_KIND_UNKNOWN", "is no kind that the library declares or can import"];
}

/** A library exports only kinds and resources that it declares or imports. Base language: `exports:`. */
export const exportsResolve: Rule = {
  clauses: ["contract.base.export-lists", "contract.base.export-codes"],
  code: "INVALID_EXPORT",
  of: "module",
  *check(module) {
    if (module.isApplication) return;
    for (const [list, faultOf, names] of [
      ["kinds", kindFault, module.kinds],
      ["resources", resourceFault, module.block.named],
    ] as const) {
      for (const [index, name] of listOf(recordOf(module.document.exports)[list]).entries()) {
        const place = within(module.place, "exports", list, index);
        if (name instanceof Reference) yield { place, message: "an export is a plain name", suggestion: name.target };
        if (typeof name !== "string") continue;
        const [code, cause] = faultOf(module, name) ?? [];
        if (code) yield { place, code, message: `'${name}' ${cause}`, suggestion: nearMiss(name, names) };
      }
    }
  },
};
