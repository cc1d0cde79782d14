import { typeExpression } from "../cel/index.ts";
import type { Field } from "../manifest/index.ts";
import { fieldsUnder, typeOf } from "../meaning/index.ts";
import type { Violation } from "../rule.ts";
import { ANY, type Schema } from "../schema/index.ts";
import type { ThrownCodes } from "./throws.ts";

/** The reads of `error.data` in a handler that no code which it catches declares. */
export function* unlistedData(
  handler: Field,
  caught: readonly string[],
  { data = [] }: ThrownCodes,
): Iterable<Violation> {
  const types = caught.map((code) => data.filter(([thrown]) => thrown === code).map(([, type]) => type));
  if (types.length === 0 || types.some((some) => some.length === 0)) return;
  const error: Schema = { properties: { data: { anyOf: types.flat() } }, additionalProperties: ANY };
  for (const field of fieldsUnder(handler)) {
    const { expression, resource, path } = field;
    if (!expression?.reads.some(([root]) => root === "error") || typeOf(field).issues.length > 0) continue;
    const { issues } = typeExpression(expression, {
      roots: (name) => (name === "error" ? error : ANY),
      call: () => ANY,
    });
    for (const { code, message, suggestion, offset, length } of issues) {
      if (code !== "CEL_UNKNOWN_FIELD") continue;
      yield { place: resource.at(...path), code, message, suggestion, inExpression: { offset, length } };
    }
  }
}
