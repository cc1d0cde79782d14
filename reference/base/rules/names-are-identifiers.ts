import type { Rule } from "../../rule.ts";
import { RESERVED_WORDS } from "../../schema/index.ts";
import { namesOf } from "../names.ts";

/** A name is an identifier that CEL can read, and its case tells a type from a value. Base language: names. */
export const namesAreIdentifiers: Rule = {
  clauses: ["contract.base.names"],
  code: "INVALID_NAME",
  of: "module",
  *check(module) {
    for (const { text, what, denotes, place } of namesOf(module)) {
      const subject = `the name of the ${what} '${text}'`;
      if (!/^[A-Za-z_]\w*$/.test(text)) {
        yield { place, message: `${subject} may hold only ASCII letters, digits and _, and not start with a digit` };
      } else if (RESERVED_WORDS.includes(text)) {
        yield { place, message: `${subject} is a word that CEL reserves` };
      } else if (denotes === "type" && !/^[A-Z]/.test(text)) {
        yield { place, code: "INVALID_TYPE_NAME", message: `${subject} must start with a capital` };
      } else if (denotes === "value" && !/^[a-z]/.test(text)) {
        const message = `${subject} should start with a small letter, as it names a value`;
        yield { place, code: "NAME_CASE_CONVENTION", severity: "warning", message };
      }
    }
  },
};
