import { lookUpResource, type Resource } from "../../manifest/index.ts";
import { bodyOf, fieldsUnder } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { derivedAlong } from "../../values/index.ts";
import { atCall, distinctCalls } from "../calls.ts";
import { CALL_LIMITS, levelsOf } from "../limits.ts";

function calleesOf(resource: Resource): Resource[] {
  const body = bodyOf(resource);
  const calls = (body ? fieldsUnder(body) : []).flatMap(({ expression }) => expression?.moduleCalls ?? []);
  return calls.flatMap(({ name }) => lookUpResource(resource.module, name).found ?? []);
}

/** The levels that the deepest chain of calls from a function adds up to. */
const nestingOf: (resource: Resource) => number = derivedAlong<Resource, number>(calleesOf, (resource, known) => {
  const body = bodyOf(resource);
  return (
    calleesOf(resource).reduce((most, callee) => Math.max(most, known(callee) ?? 0), 0) + (body ? levelsOf(body) : 0)
  );
});

/** No call from outside a function leads past the reference's own limit of nesting. */
export const callsStayShallow: Rule = {
  clauses: [],
  code: "FUNCTION_LIMIT",
  of: "resource",
  *check(resource) {
    if (resource.layout.expressions.length === 0 || bodyOf(resource)) return;
    for (const { expression, path } of resource.layout.expressions) {
      for (const call of distinctCalls(expression)) {
        const callee = lookUpResource(resource.module, call.name).found;
        if (callee === undefined || nestingOf(callee) <= CALL_LIMITS.nesting) continue;
        const message = `the calls that ${call.name} leads to nest past the limit of ${CALL_LIMITS.nesting} levels`;
        yield { ...atCall(resource.at(...path), call), message };
      }
    }
  },
};
