import { cloneValue, copyRecord, getOwn, isRecord, setOwn } from "../values/index.ts";
import { conjuncts } from "./compose.ts";
import { type RewriteOptions, rewriter } from "./rewrite.ts";
import type { Schema } from "./schema.ts";
import { isExempt, valueTypeOf } from "./types.ts";

/** A property's default is the one on its own node, never one behind its `$ref`. The first conjunct's wins. */
export function propertyDefaults(schema: Schema): [name: string, value: unknown][] {
  return conjuncts(schema)
    .flatMap((node) => Object.entries(node.properties ?? {}))
    .filter(([, property]) => property.default !== undefined)
    .map(([name, property]) => [name, property.default]);
}

const fill = rewriter<RewriteOptions>({
  marks: (node) => Object.values(node.properties ?? {}).some((property) => property.default !== undefined),
  ofContainers: true,
  at(schema) {
    const defaults = propertyDefaults(schema);
    if (defaults.length === 0 || isExempt(schema) || valueTypeOf(schema) !== undefined) return undefined;
    return (value) => {
      if (!isRecord(value)) return value;
      let filled = value;
      for (const [name, fallback] of defaults) {
        if (getOwn(filled, name) !== undefined) continue;
        if (filled === value) filled = copyRecord(value);
        setOwn(filled, name, cloneValue(fallback));
      }
      return filled;
    };
  },
});

export const reachesDefault = fill.reaches;

/**
 * Fills each absent property's default, at every level, with a fresh copy of it as written (invocation contract §4.2).
 * An object's own defaults come first, then those of the branch that it takes, then those of its members.
 * Clauses: contract.defaults.all-of.
 */
export function fillDefaults(schema: Schema, value: unknown, options: RewriteOptions = {}): unknown {
  return fill(schema, value, options);
}
