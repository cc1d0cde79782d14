import { chainOf, isNullable, isUnlisted, type Node } from "../../cel/index.ts";
import { slotOf } from "../../manifest/index.ts";
import {
  admitsNull,
  conflict,
  conjuncts,
  declaredProperties,
  itemSchema,
  propertyDefaults,
  propertySchema,
  requiredProperties,
  type Schema,
  valueTypeOf,
} from "../../schema/index.ts";
import { formatPath, type Path } from "../../values/index.ts";

/** A member that the target requires and the source does not list, at any depth. */
function missingMember(source: Schema, target: Schema): Path | undefined {
  const seen = new Map<Schema, Set<Schema>>();
  const pending: [Schema | undefined, Schema | undefined, Path][] = [[source, target, []]];
  for (const [given, wanted, path] of pending) {
    if (!given || !wanted || given === wanted || slotOf(given) || slotOf(wanted) || valueTypeOf(wanted)) continue;
    const compared = seen.get(given) ?? new Set();
    if (compared.has(wanted)) continue;
    seen.set(given, compared.add(wanted));
    const isFilled = (name: string): boolean => propertyDefaults(wanted).some(([filled]) => filled === name);
    const missing = requiredProperties(wanted).find((name) => isUnlisted(given, name) && !isFilled(name));
    if (missing !== undefined) return [...path, missing];
    // Beneath a union, what one branch demands is not demanded of the value.
    if (conjuncts(wanted).some((node) => node.anyOf ?? node.oneOf)) continue;
    for (const name of declaredProperties(given)) {
      pending.push([propertySchema(given, name), propertySchema(wanted, name), [...path, name]]);
    }
    pending.push([itemSchema(given), itemSchema(wanted), [...path, "*"]]);
  }
  return undefined;
}

/**
 * Why the value of an expression cannot be counted on to fit a schema. A plain chain is held to its declaration: it
 * may not be null where no null is taken, nor leave a required member unlisted.
 * Clauses: contract.base.argument-types, functions.call.argument-shape.
 */
export function shortfall(node: Node, type: Schema, wanted: Schema): string | undefined {
  const reason = conflict(type, wanted);
  const chain = chainOf(node)?.join(".");
  if (reason !== undefined || chain === undefined) return reason;
  if (isNullable(type) && !admitsNull(wanted)) return `${chain} may be null`;
  const missing = missingMember(type, wanted);
  return missing && `${chain} declares no '${formatPath(missing)}', which is required`;
}
