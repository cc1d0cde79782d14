import { Computed, declarationsOf, nameOf, type Place, within } from "../../manifest/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { isRecord, listOf, recordOf, textOf, valueAt } from "../../values/index.ts";

function* heading(value: unknown, place: Place, notAMapping = "MISSING_KIND_OR_NAME"): Iterable<Violation> {
  if (!isRecord(value)) {
    yield { place, code: notAMapping, message: "a declaration is a mapping with a 'kind' and a 'metadata.name'" };
  } else if (!textOf(value.kind)) {
    yield { place: within(place, "kind"), message: "this declaration needs a 'kind', written as text" };
  } else if (!nameOf(value)) {
    const message = `this ${value.kind} needs a 'metadata.name', written as text`;
    yield { place: within(place, "metadata", "name"), message };
  }
}

/** Every document, and every declaration of a scope or a template, has a kind and a name. Base language: documents. */
export const documentsAreHeaded: Rule = {
  clauses: ["contract.base.documents"],
  code: "MISSING_KIND_OR_NAME",
  twin: "ERR_MANIFEST_VALIDATION_FAILED",
  inImports: "in-place",
  of: "module",
  *check(module) {
    if (module.document.kind === undefined) return;
    yield* heading(module.document, module.place);
    const { version } = recordOf(module.document.metadata);
    if (version !== undefined && typeof version !== "string") {
      const place = within(module.place, "metadata", "version");
      yield { place, code: "SCHEMA_VIOLATION", message: "a module's version must be text; put it in quotes" };
    }
    for (const { value, place } of module.documents) yield* heading(value, place);
    for (const kind of module.declaredKinds) {
      for (const [index, entry] of listOf(kind.document.resources).entries()) {
        const isNamedLater = valueAt(entry, ["metadata", "name"]) instanceof Computed && textOf(recordOf(entry).kind);
        if (!isNamedLater) yield* heading(entry, kind.at("resources", index));
      }
    }
    for (const resource of declarationsOf(module)) {
      for (const { scope, value, path } of resource.fields) {
        if (scope === undefined) continue;
        for (const [index, entry] of listOf(value).entries()) {
          yield* heading(entry, resource.at(...path, index), "SCOPE_ENTRY_NOT_INLINE");
        }
      }
    }
  },
};
