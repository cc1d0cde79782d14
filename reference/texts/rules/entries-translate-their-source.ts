import { ownTwin, type Rule } from "../../rule.ts";
import { catalogFaults } from "../catalogs.ts";

/** A catalog translates each text once, in its own language, reading no name that the source lacks (What is checked). */
export const entriesTranslateTheirSource: Rule = {
  clauses: [
    "texts.catalog.placeholder-known",
    "texts.catalog.no-duplicate",
    "texts.catalog.messages-judged",
    "texts.catalog.details",
  ],
  code: "MESSAGE_PLACEHOLDER_UNKNOWN",
  twin: ownTwin,
  of: "texts",
  check: catalogFaults,
};
