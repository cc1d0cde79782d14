import { decodeValue, fillDefaults, type Schema } from "../../schema/index.ts";
import { isRecord, mapChildren, valueAt } from "../../values/index.ts";

/** What an expression produced, with the defaults that it leaves out. They are literals, so they alone are decoded. */
export function withDefaults(schema: Schema | undefined, produced: unknown): unknown {
  const filled = schema && fillDefaults(schema, produced);
  if (schema === undefined || filled === produced) return produced;
  const restore = (decoded: unknown, own: unknown): unknown => {
    if (own === undefined) return decoded;
    const isContainer = Array.isArray(decoded) || isRecord(decoded);
    return isContainer ? mapChildren(decoded, (child, key) => restore(child, valueAt(own, [key]))) : own;
  };
  return restore(decodeValue(schema, filled).value, produced);
}
