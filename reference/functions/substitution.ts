import type { Kind, Resource } from "../manifest/index.ts";
import { admitted, type Declared, kindSignature, type Signature } from "../meaning/index.ts";
import { admitsNull, conflict } from "../schema/index.ts";
import { describeChain, promisesDeterminism, traitsOfFunction } from "./determinism.ts";

function unreadable(source: Declared, target: Declared): string | undefined {
  if (source.nullable && !admitsNull(admitted(target))) return "it may be null";
  return conflict(source.schema, admitted(target));
}

function parameterMisfit(offered: Signature, wanted: Signature): string | undefined {
  if (offered.required > wanted.required) {
    return `it requires ${offered.required} arguments, and may be given only ${wanted.required}`;
  }
  for (const [index, given] of wanted.parameters.entries()) {
    const taken = offered.parameters[index];
    if (taken === undefined) return given.optional ? undefined : `it has no parameter '${given.name}'`;
    if (taken.name !== given.name) return `its parameter ${index + 1} is named '${taken.name}', not '${given.name}'`;
    const reason = unreadable(given, taken);
    if (reason !== undefined) return `it does not accept the argument '${given.name}': ${reason}`;
  }
  return undefined;
}

/**
 * Why a signature cannot stand in for an abstract's, with the half that is at fault. A half that the abstract leaves
 * out asks for nothing.
 * Clauses: functions.slot.result-covariant, functions.slot.arguments-contravariant.
 */
export function* signatureMisfits(offered: Signature, abstract: Kind): Iterable<["params" | "returns", string]> {
  const wanted = kindSignature(abstract);
  const inParameters = abstract.declaring("params") && parameterMisfit(offered, wanted);
  if (inParameters) yield ["params", inParameters];
  const inResult = offered.result && wanted.result && unreadable(offered.result, wanted.result);
  if (inResult) yield ["returns", `its result cannot be read as the abstract's: ${inResult}`];
}

/** Clauses: functions.slot.deterministic. */
export function determinismMisfit(offered: Resource, name: string, abstract: Kind): string | undefined {
  const chain = promisesDeterminism(abstract) ? traitsOfFunction(offered, name).nondeterministic : undefined;
  return chain && `it is not deterministic (${describeChain(chain)})`;
}
