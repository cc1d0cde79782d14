import { type Field, isTagged } from "../../manifest/index.ts";
import { fieldsUnder } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { annotation } from "../../schema/index.ts";
import { childEntries, groupBy, sameValue, valueAt } from "../../values/index.ts";
import { constantsOf } from "../forms.ts";
import { fieldName } from "../reading.ts";

function holdsExpression(field: Field): boolean {
  return fieldsUnder(field).some(({ expression }) => expression !== undefined);
}

/** Whether a value is a listed one as far as it is written. */
function mayEqual(written: unknown, listed: unknown): boolean {
  if (isTagged(written)) return true;
  const parts = childEntries(written);
  if (parts.length === 0) return sameValue(written, listed);
  return (
    parts.length === childEntries(listed).length &&
    parts.every(([key, part]) => {
      const other = valueAt(listed, [key]);
      return other !== undefined && mayEqual(part, other);
    })
  );
}

/** Text that two items share only where they are sure to be equal. Undefined where one may differ each time. */
function spelling(item: Field): string | undefined {
  const parts = fieldsUnder(item);
  const varies = ({ expression }: Field): boolean =>
    expression !== undefined &&
    (expression.moduleCalls.length > 0 || expression.catalogCalls.some(({ deterministic }) => !deterministic));
  return parts.some(varies)
    ? undefined
    : JSON.stringify(item.value, (_, part) => (typeof part === "bigint" ? { wide: `${part}` } : part));
}

/**
 * What is written around an expression can already break `enum`, `const` or `uniqueItems`, whatever the expression
 * gives. Base language: `x-telo-eval`.
 */
export const writtenPartsFit: Rule = {
  clauses: ["contract.base.computed-constraints"],
  code: "SCHEMA_VIOLATION",
  of: "resource",
  *check(resource) {
    for (const field of resource.layout.expressions.length > 0 ? resource.fields : []) {
      const { schema, children, value, path } = field;
      if (schema === undefined || children === undefined) continue;
      const listed = constantsOf(schema);
      if (listed && holdsExpression(field) && !listed.some((one) => mayEqual(value, one))) {
        yield {
          place: resource.at(...path),
          message: `${fieldName(field)} is no listed value, whatever is computed in it`,
        };
      }
      if (!Array.isArray(value) || annotation(schema, "uniqueItems") !== true) continue;
      for (const [text, [, repeat]] of groupBy([...children.values()].filter(holdsExpression), spelling)) {
        if (text && repeat)
          yield { place: resource.at(...repeat.path), message: `${fieldName(repeat)} repeats an earlier item` };
      }
    }
  },
};
