import type { Rule } from "../../rule.ts";

/** A provider's definition has a controller or a body, of its own or inherited. Base language: definitions. */
export const providersAreImplemented: Rule = {
  clauses: ["contract.base.provider-implemented"],
  code: "PROVIDER_MISSING_IMPLEMENTATION",
  of: "kind",
  *check(kind) {
    if (kind.form !== "definition" || kind.capability !== "Telo.Provider" || kind.implementation || kind.isIncomplete)
      return;
    yield {
      place: kind.at("metadata", "name"),
      message: `the provider '${kind.name}' needs 'controllers' or 'provide'`,
    };
  },
};
