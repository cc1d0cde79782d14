import { schemaIssuesOf } from "../base/index.ts";
import type { Expression, ModuleCall, Node } from "../cel/index.ts";
import { lookUpResource, type Module, type Place } from "../manifest/index.ts";
import {
  admitted,
  fragmentOf,
  isCallable,
  type Parameter,
  shortfall,
  signatureOf,
  type TypedCall,
} from "../meaning/index.ts";
import type { Violation } from "../rule.ts";
import { arityProblem } from "./arguments.ts";

export function atCall(place: Place, { offset, name }: ModuleCall): Pick<Violation, "place" | "inExpression"> {
  return { place, inExpression: { offset, length: name.length } };
}

/** The first call of each name. */
export function distinctCalls({ moduleCalls }: Expression): Iterable<ModuleCall> {
  const firsts = new Map<string, ModuleCall>();
  for (const call of moduleCalls) if (!firsts.has(call.name)) firsts.set(call.name, call);
  return firsts.values();
}

function bindingProblem(module: Module, call: ModuleCall): [code: string, message: string] | undefined {
  const { name, receiver } = call;
  const { found, missing } = lookUpResource(module, name);
  if (missing === "undeclared") return ["FUNCTION_UNRESOLVED", `${name} is called, but no resource has that name`];
  if (missing === "not-exported") {
    return ["FUNCTION_NOT_EXPORTED", `${name} is called, but '${receiver}' does not list it in exports.resources`];
  }
  if (found?.kind === undefined || found.kind.isIncomplete || isCallable(found.kind)) return undefined;
  return ["FUNCTION_NOT_CALLABLE", `${name} is called, but it is a ${found.kind.canonical}, which is no function`];
}

/** The calls of an expression that reach no function, each name once. */
export function* unboundCalls(module: Module, expression: Expression, place: Place): Iterable<Violation> {
  for (const call of distinctCalls(expression)) {
    const problem = bindingProblem(module, call);
    if (problem === undefined) continue;
    const [code, message] = problem;
    yield { ...atCall(place, call), code, message };
  }
}

/** A malformed or computed text has a code of its own. */
function isLeftToTextRules({ schema }: Parameter, { kind }: Node): boolean {
  return fragmentOf(schema) === "Text" && kind !== "literal" && kind !== "list";
}

/** The calls that do not fit their callee's signature. One that is malformed is the one mistake. */
export function* misfitCalls(module: Module, calls: readonly TypedCall[], place: Place): Iterable<Violation> {
  for (const { call, argumentTypes } of calls) {
    const { found } = lookUpResource(module, call.name);
    const signature = found && signatureOf(found);
    if (found === undefined || signature === undefined) continue;
    const problem = arityProblem(signature, argumentTypes.length);
    if (problem !== undefined) {
      if (schemaIssuesOf(found).length > 0) continue;
      yield { ...atCall(place, call), code: "FUNCTION_ARITY_MISMATCH", message: `${call.name} ${problem}` };
      continue;
    }
    for (const [index, type] of argumentTypes.entries()) {
      const parameter = signature.parameters[index] as Parameter;
      if (isLeftToTextRules(parameter, call.args[index] as Node)) continue;
      const reason = shortfall(call.args[index] as Node, type, admitted(parameter));
      if (reason === undefined || schemaIssuesOf(found).length > 0) continue;
      const message = `argument ${index + 1} of ${call.name} does not fit its parameter '${parameter.name}': ${reason}`;
      yield { ...atCall(place, call), code: "FUNCTION_ARGUMENT_MISMATCH", message };
    }
  }
}
