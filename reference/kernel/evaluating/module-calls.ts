import type { ModuleCall } from "../../cel/index.ts";
import { BoundFunction } from "../../functions/index.ts";
import { lookUpResource, type Resource, withNested } from "../../manifest/index.ts";
import { derived, TeloError } from "../../values/index.ts";
import { type Cell, ResolvedRef, refuse, type Scope } from "../state/index.ts";

/** A scope's declarations are created later, but their calls are their owner's too. */
const scopedIn: (declaration: Resource) => readonly Resource[] = derived(({ layout, block }) =>
  withNested(layout.nested.filter((nested) => nested.block !== block)),
);

const calledBy: (declaration: Resource) => ReadonlySet<string> = derived((declaration) => {
  const fields = [declaration, ...scopedIn(declaration)].flatMap(({ layout }) => layout.expressions);
  return new Set(fields.flatMap(({ expression }) => expression.moduleCalls.map(({ name }) => name)));
});

/**
 * Binds every call that a declaration writes, in the instance of the module that wrote it.
 * Clauses: functions.resource.lifetime, functions.resolve.template-scope, functions.resolve.per-scope,
 * functions.resolve.deferred, contract.functions.bind.at-creation, contract.functions.bind.writing-module,
 * contract.functions.bind.deferred, contract.functions.bind.dependency, contract.functions.bind.once-per-scope.
 */
export function bindCalls({ declaration, scope: { moduleInstance } }: Cell): void {
  const names = calledBy(declaration);
  if (names.size === 0) return;
  refuse(scopedIn(declaration).flatMap((scoped) => moduleInstance.application.guards.withHolder(scoped)));

  const bindings = moduleInstance.callees;
  for (const name of names) {
    if (bindings.get(name)?.state === "ready") continue;
    const { found, through } = lookUpResource(moduleInstance.module, name);
    if (found) bindings.set(name, new ResolvedRef(found, through, moduleInstance.scope).ready());
  }
}

/** Clauses: contract.functions.bind.withdrawn, contract.functions.bind.outside-a-resource. */
export function callModuleFunction({ moduleInstance }: Scope, { name }: ModuleCall, args: unknown[]): unknown {
  const callee = moduleInstance.callees.get(name);
  if (callee?.state === "withdrawn") {
    throw new TeloError("ERR_INVOKE_CANCELLED", `${name} has been torn down`, { function: name });
  }
  if (!(callee?.instance instanceof BoundFunction)) throw new Error(`no function is bound to ${name} here`);
  return callee.instance.apply(args, name, moduleInstance.module.lang);
}
