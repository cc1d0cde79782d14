import { facadeOf } from "../controllers/own-instance.ts";
import { invoke, provide, run } from "../dispatching/dispatch.ts";
import { runTargets } from "../dispatching/steps.ts";
import { type Cell, type Instance, type KindLevel, ResolvedRef } from "../state/index.ts";
import { configurePart, createBody, mappingsOf } from "./bodies.ts";

/**
 * Creates a template's entries in a scope of their own, inside the module that defined it, and delegates to them.
 * Clauses: contract.base.templates.
 */
export async function createTemplate(cell: Cell, level: KindLevel): Promise<Instance> {
  const { dispatch } = level.kind.body;
  const scope = await createBody(cell, level);
  const values = dispatch ? configurePart(dispatch, scope, cell) : {};
  const { inward, outward } = mappingsOf(values, level);
  const target = (key: string): Cell | undefined => {
    const ref = values[key];
    if (ref !== undefined && !(ref instanceof ResolvedRef)) throw new Error(`its template's '${key}' is not a !ref`);
    return ref?.ready();
  };
  const [invoked, provider, runner, mounted] = ["invoke", "provide", "run", "mount"].map(target);

  // Whatever a mount offers its server, the template offers too.
  const instance: Instance = mounted?.instance ? facadeOf(mounted.instance, { init: undefined }) : {};
  if (invoked) instance.invoke = async (inputs, context) => outward(await invoke(invoked, inward(inputs), context));
  if (provider) {
    // A target that cannot be invoked is asked what it provides, which takes no arguments.
    const isInvoked = typeof provider.instance?.invoke === "function";
    if (!isInvoked && values.inputs !== undefined)
      throw new Error(`its template's 'inputs' have no taker: ${provider.label} only provides`);
    instance.provide = async () => outward(await (isInvoked ? invoke(provider, inward({})) : provide(provider)));
  }
  if (runner) instance.run = () => run(runner);
  if (values.targets) instance.run = () => runTargets(values.targets);
  return instance;
}
