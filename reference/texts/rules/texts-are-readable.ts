import { ownTwin, type Rule } from "../../rule.ts";
import { textFaults } from "../judgement.ts";

/** A text parses, suits its writer's language and reads only the values that its slot declares (Reading a Text). */
export const textsAreReadable: Rule = {
  clauses: [
    "texts.message.pattern-profile",
    "texts.message.plural-categories",
    "texts.message.language-required",
    "texts.declared.only-those-names",
    "texts.declared.selector-is-number",
    "texts.declared.when-checked",
  ],
  code: "MESSAGE_SYNTAX_INVALID",
  twin: ownTwin,
  of: "texts",
  check: textFaults,
};
