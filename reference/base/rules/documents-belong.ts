import { isModuleDocument, within } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { listOf, recordOf } from "../../values/index.ts";

const OWNER_ONLY: readonly unknown[] = ["Telo.Application", "Telo.Library", "Telo.Import", "Telo.Definition"];

/**
 * A module has one module document, and its partial files exist and hold no module, import or definition. Base
 * language: documents, `include:`.
 */
export const documentsBelong: Rule = {
  clauses: ["contract.base.documents"],
  code: "MANIFEST_PARSE_FAILED",
  twin: "ERR_MANIFEST_VALIDATION_FAILED",
  inImports: "in-place",
  of: "module",
  *check({ document, documents, file, includes, place }) {
    if (document.kind === undefined) return;
    for (const [index, pattern] of listOf(document.include).entries()) {
      if (includes[index] !== undefined || typeof pattern !== "string") continue;
      yield { place: within(place, "include", index), message: `'${pattern}' names no file to include` };
    }
    for (const { value, place } of documents) {
      const { kind } = recordOf(value);
      const at = within(place, "kind");
      if (place.file !== file && OWNER_ONLY.includes(kind)) {
        yield { place: at, message: `an included file may not hold a ${kind}` };
      } else if (isModuleDocument(value)) {
        yield { place: at, message: `a file holds one module, and this ${kind} is its second` };
      }
    }
  },
};
