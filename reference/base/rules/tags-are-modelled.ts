import { declarationsOf, Parameterized } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";

/**
 * The holes of a `!sql` are typed, but the reference binds no parameters: it says so, and never runs one as plain text.
 */
export const tagsAreModelled: Rule = {
  clauses: [],
  code: "NOT_CHECKED",
  severity: "warning",
  twin: "ERR_UNSUPPORTED_MANIFEST_FEATURE",
  of: "module",
  *check(module) {
    const fields = declarationsOf(module).flatMap(({ layout }) => layout.expressions);
    const first = fields.find(({ value }) => value instanceof Parameterized);
    if (first === undefined) return;
    const message = "the reference does not model !sql: it checks the expressions in one, and cannot run it";
    yield { place: first.resource.at(...first.path), message };
  },
};
