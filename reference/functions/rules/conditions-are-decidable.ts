// A kind's rule can be decided by a checker alone: it is well formed, deterministic and host-free (CEL functions, "Determinism").

import { typeExpression } from "../../cel/index.ts";
import { lookUpKind, within } from "../../manifest/index.ts";
import { resultTypeOf, type TypedCall } from "../../meaning/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { declaredProperties, propertySchema, type Schema, typesOf } from "../../schema/index.ts";
import { derived, parsePointer } from "../../values/index.ts";
import { misfitCalls, unboundCalls } from "../calls.ts";
import { type DeclaredCondition, ownConditions, uncheckedRule, unmodelledPart } from "../conditions.ts";
import { describeChain, traitsOfExpression } from "../determinism.ts";

function namesCollection(root: Schema, pointer: unknown): boolean {
  const path = typeof pointer === "string" ? parsePointer(pointer) : undefined;
  if (path === undefined || !declaredProperties(root).includes(String(path[0]))) return false;
  const types = typesOf(path.reduce<Schema>((schema, key) => propertySchema(schema, String(key)) ?? {}, root));
  return types === undefined || types.has("array") || types.has("object");
}

function* formViolations({ family, kind, written, condition, place }: DeclaredCondition): Iterable<Violation> {
  const fault = (key: string, message: string): Violation => ({ place: within(place, key), message });
  if (condition === undefined) yield { place, message: "a rule needs a condition, written with !cel" };
  for (const key of ["code", "message"])
    if (typeof written[key] !== "string") yield fault(key, `a rule needs a ${key}`);
  const { severity = "error", referrer } = written;
  if (severity !== "error" && severity !== "warning") yield fault("severity", "a rule's severity is error or warning");
  if (family === "RESOURCE") {
    if (written.in === undefined || namesCollection(kind.schema, written.in)) return;
    yield fault("in", `'in' points at no list or map that ${kind.canonical} declares`);
  } else if (referrer !== undefined) {
    const { missing } = lookUpKind(kind.module, String(referrer));
    if (missing && missing !== "unknown") yield fault("referrer", `no kind is known as '${referrer}'`);
  }
}

function* conditionViolations({ family, kind: { module }, condition, place }: DeclaredCondition): Iterable<Violation> {
  if (condition === undefined) return;
  const at = within(place, "condition");
  const roots = family === "RESOURCE" ? ["self", "this", "key"] : ["self", "referrer"];
  const calls: TypedCall[] = [];
  const { issues } = typeExpression(condition, {
    roots: (name) => (roots.includes(name) ? {} : undefined),
    call(call, argumentTypes) {
      calls.push({ call, argumentTypes });
      return resultTypeOf(module, call);
    },
  });
  for (const { message } of issues) yield { place: at, message };
  yield* unboundCalls(module, condition, at);
  yield* misfitCalls(module, calls, at);

  const { nondeterministic, hostBacked } = traitsOfExpression(module, condition);
  const chain = nondeterministic ?? hostBacked;
  const cause = nondeterministic ? "is not deterministic" : "needs a running host";
  if (chain) yield { place: at, message: `a rule cannot call what ${cause}: ${describeChain(chain)}` };
}

export const defectsOf: (rule: DeclaredCondition) => readonly Violation[] = derived((rule) => {
  const code = `${rule.family}_RULE_INVALID`;
  return [...formViolations(rule), ...conditionViolations(rule)].map((one) => ({ code, ...one }));
});

export const conditionsAreDecidable: Rule = {
  clauses: [
    "functions.determinism.rule-condition",
    "functions.determinism.rule-form",
    "functions.native.host-backed",
    "functions.determinism.diagnostic-forms",
  ],
  code: "RESOURCE_RULE_INVALID",
  of: "kind",
  *check(kind) {
    for (const rule of ownConditions(kind)) {
      const part = unmodelledPart(rule);
      if (part) {
        yield uncheckedRule(rule, within(rule.place, part));
        continue;
      }
      yield* defectsOf(rule);
      // Such a condition is still evaluated.
      if (typeof rule.written.condition !== "string" || defectsOf(rule).length > 0) continue;
      const message = "a rule's condition is written with !cel";
      yield { place: within(rule.place, "condition"), code: `${rule.family}_RULE_INVALID`, message };
    }
  },
};
