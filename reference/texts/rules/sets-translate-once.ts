import { ownTwin, type Rule } from "../../rule.ts";
import { setFaults } from "../sets.ts";

/** Across a catalog set, one text and context is translated once per language (Catalog sets). */
export const setsTranslateOnce: Rule = {
  clauses: [
    "texts.set.translated-once",
    "texts.set.members",
    "texts.set.identity",
    "texts.set.reported-at-later",
    "texts.set.supplied-is-judged",
  ],
  code: "MESSAGE_ENTRY_DUPLICATE",
  twin: ownTwin,
  of: "texts",
  check: setFaults,
};
