import { within } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { textDefaultsOf } from "../defaults.ts";
import { textFaults } from "../judgement.ts";

/** A text that a kind writes as a default is judged there, whether or not an instance takes it (What is checked). */
export const defaultsAreReadable: Rule = {
  clauses: ["texts.record.default"],
  code: "MESSAGE_SYNTAX_INVALID",
  of: "kind",
  check: (kind) =>
    textDefaultsOf(kind).flatMap((written) =>
      textFaults(written).map(({ code, message, paths: [path = []] }) => ({
        place: within(written.place, ...path),
        code,
        message,
      })),
    ),
};
