import type { Expression } from "../../cel/index.ts";
import { traitsOfExpression } from "../../functions/index.ts";
import { type Field, Reference } from "../../manifest/index.ts";
import { childEntries, valueAt } from "../../values/index.ts";
import { Compiled, evaluateIn, rootsFor } from "../evaluating/expressions.ts";
import type { Rehearsal, Scope } from "../state/index.ts";

function isUndecided(value: unknown): boolean {
  return value instanceof Compiled || value instanceof Reference;
}

/** Whether a rehearsal had to leave some part of a value open. */
export function holdsUndecided(value: unknown): boolean {
  return isUndecided(value) || [...childEntries(value)].some(([, child]) => holdsUndecided(child));
}

function readsUndecided(value: unknown, [key, ...rest]: readonly string[]): boolean {
  if (key === undefined) return holdsUndecided(value);
  return isUndecided(value) || readsUndecided(valueAt(value, [key]), rest);
}

/** Evaluates a compile-time field if the files decide it. If not it stays an expression, which stands for any value. */
export function evaluateIfDecided(scope: Scope, field: Field, rehearsal: Rehearsal): unknown {
  const expression = field.expression as Expression;
  const roots = rootsFor(scope, expression);
  const { nativeCalls } = rehearsal;
  const isOpen =
    expression.reads.some((chain) => readsUndecided(roots, chain)) ||
    traitsOfExpression(field.resource.module, expression).nondeterministic;
  try {
    const value = isOpen ? undefined : evaluateIn(scope, expression);
    if (!isOpen && rehearsal.nativeCalls === nativeCalls) return value;
  } catch (error) {
    if (rehearsal.nativeCalls === nativeCalls) {
      rehearsal.failing.set(field.resource, field);
      throw error;
    }
  }
  rehearsal.undecided.add(field);
  return new Compiled(field, scope);
}
