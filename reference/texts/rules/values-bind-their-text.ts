import { ownTwin, type Rule } from "../../rule.ts";
import { valuesFaults } from "../judgement.ts";

/** Paired values hold a string or a number for each name that their text reads (Values named per row). */
export const valuesBindTheirText: Rule = {
  clauses: ["texts.values.every-name-bound", "texts.values.string-or-number", "texts.accessor.bindings"],
  code: "MESSAGE_PLACEHOLDER_UNBOUND",
  twin: ownTwin,
  of: "texts",
  check: valuesFaults,
};
