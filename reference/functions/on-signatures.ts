import { type Declarer, declarerOf, instanceDeclarer, isCallable } from "../meaning/index.ts";
import type { Rule, Violation } from "../rule.ts";

/** One statement about signatures, as a rule for those that kinds write and a rule for those that instances write. */
export function onSignatures(
  statement: Pick<Rule, "clauses" | "code" | "twin">,
  check: (declarer: Declarer) => Iterable<Violation>,
): readonly Rule[] {
  return [
    { ...statement, of: "kind", check: (kind) => (isCallable(kind) ? check(declarerOf(kind)) : []) },
    { ...statement, of: "resource", check: (one) => (isCallable(one.kind) ? check(instanceDeclarer(one)) : []) },
  ];
}
