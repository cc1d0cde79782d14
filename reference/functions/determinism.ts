import type { Expression } from "../cel/index.ts";
import { type Kind, lookUpResource, type Module, type Resource } from "../manifest/index.ts";
import { bodyOf, fieldsUnder, isCallable } from "../meaning/index.ts";
import { derivedAlong } from "../values/index.ts";

/** The calls that lead to the one that decided a verdict. Chains share their tails, so a long one costs nothing more. */
export interface Chain {
  readonly name: string;
  readonly rest?: Chain;
  readonly last: string;
}

/** Why something is not deterministic, and why it is not host-free. Each is absent where it is. */
export interface Traits {
  readonly nondeterministic?: Chain;
  readonly hostBacked?: Chain;
}

/** How many calls of a chain are spelled out. */
export const CHAIN_LIMIT = 32;

/** What a native function decides by itself: its caller's name for it ends the chain. */
const ITSELF: Chain = { name: "", last: "" };

function through(name: string, rest: Chain | undefined): Chain | undefined {
  if (rest === undefined) return undefined;
  return rest === ITSELF ? { name, last: name } : { name, rest, last: rest.last };
}

export function namesIn(chain: Chain | undefined): string[] {
  const names: string[] = [];
  for (let link = chain; link !== undefined; link = link.rest) {
    if (names.length === CHAIN_LIMIT - 1 && link.rest) return [...names, "…", link.last];
    names.push(link.name);
  }
  return names;
}

/** Clauses: functions.determinism.chain. */
export function describeChain(chain: Chain): string {
  return namesIn(chain).join(" → ");
}

/** Whether whatever fits a slot for this kind is deterministic. */
export function promisesDeterminism(kind: Kind): boolean {
  return (kind.form === "abstract" ? kind.nearest(isPromising) : kind.implementation)?.document.deterministic === true;
}

function isPromising({ document }: Kind): boolean {
  return document.deterministic === true;
}

function calleeOf(module: Module, name: string): Resource | undefined {
  const { found } = lookUpResource(module, name);
  return isCallable(found?.kind) && !found.kind.isIncomplete ? found : undefined;
}

function combine(
  module: Module,
  expressions: readonly Expression[],
  traitsOf: (callee: Resource) => Traits | undefined,
): Traits {
  let nondeterministic: Chain | undefined;
  let hostBacked: Chain | undefined;
  for (const { catalogCalls, moduleCalls } of expressions) {
    for (const call of catalogCalls) {
      if (!call.deterministic) nondeterministic ??= through(`${call.name}()`, ITSELF);
      if (call.hostBacked) hostBacked ??= through(`${call.name}()`, ITSELF);
    }
    for (const { name } of moduleCalls) {
      const callee = calleeOf(module, name);
      const traits = callee && traitsOf(callee);
      nondeterministic ??= through(name, traits?.nondeterministic);
      hostBacked ??= through(name, traits?.hostBacked);
    }
  }
  return { nondeterministic, hostBacked };
}

function expressionsOf(resource: Resource): Expression[] | undefined {
  const body = bodyOf(resource);
  return body && fieldsUnder(body).flatMap(({ expression }) => expression ?? []);
}

/**
 * Derived from its body where a function has one, and otherwise claimed by its kind.
 * Clauses: functions.determinism.derived, functions.determinism.host-derived, functions.native.determinism-claimed,
 * functions.native.claim-unchecked, functions.determinism.catalog.
 */
const traitsOf: (resource: Resource) => Traits = derivedAlong<Resource, Traits>(
  (resource) =>
    (expressionsOf(resource) ?? [])
      .flatMap(({ moduleCalls }) => moduleCalls)
      .flatMap(({ name }) => calleeOf(resource.module, name) ?? []),
  (resource, known) => {
    const expressions = expressionsOf(resource);
    if (expressions) return combine(resource.module, expressions, known);
    const isPromised = resource.kind !== undefined && promisesDeterminism(resource.kind);
    return { nondeterministic: isPromised ? undefined : ITSELF, hostBacked: ITSELF };
  },
);

/** A function's traits, with chains that begin at the name given. */
export function traitsOfFunction(resource: Resource, name: string): Traits {
  const { nondeterministic, hostBacked } = traitsOf(resource);
  return { nondeterministic: through(name, nondeterministic), hostBacked: through(name, hostBacked) };
}

export function traitsOfExpression(module: Module, expression: Expression): Traits {
  return combine(module, [expression], traitsOf);
}
