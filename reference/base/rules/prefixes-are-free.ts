import type { Rule } from "../../rule.ts";
import { namesOf } from "../names.ts";

/** No module and no alias is named `Telo` or `Self`. Base language: kinds. */
export const prefixesAreFree: Rule = {
  clauses: ["contract.base.names"],
  code: "KIND_PREFIX_RESERVED",
  twin: "ERR_KIND_PREFIX_RESERVED",
  inImports: "at-import",
  of: "module",
  *check(module) {
    for (const { text, what, place } of namesOf(module)) {
      if ((what !== "module" && what !== "import") || (text !== "Telo" && text !== "Self")) continue;
      yield { place, message: `no ${what} may be named '${text}', a prefix that every module already has` };
    }
  },
};
