import { TARGET_KEYS } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";

/** `base:` configures the controller that a kind inherits, so the kind has none of its own. Base language: `extends`. */
export const basesStandAlone: Rule = {
  clauses: ["contract.base.base-or-body"],
  code: "BASE_WITH_TEMPLATE_BODY",
  twin: "ERR_BASE_WITH_TEMPLATE_BODY",
  of: "kind",
  *check(kind) {
    const { document, form, name } = kind;
    if (form !== "definition" || !("base" in document) || kind.capability === "Telo.Callable") return;
    const own = ["controllers", "resources", ...TARGET_KEYS].find((key) => key in document);
    if (own) yield { place: kind.at("base"), message: `'${name}' has '${own}', so its 'base' would never be read` };
  },
};
