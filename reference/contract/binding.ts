import type { Contract, Direction } from "../meaning/index.ts";
import { type Admission, inputAdmission, resultAdmission } from "./admission.ts";

/** The entry points that a contract governs. `run` is not one of them (contract.verbs.run-unbound). */
export interface Bindable {
  invoke?(inputs: unknown, ...context: unknown[]): unknown;
  provide?(...context: unknown[]): unknown;
}

export type Contracts = Readonly<Record<Direction, () => Contract | undefined>>;

/** What stands between a caller and an entry point, on the way in and on the way out. */
export interface Passage {
  inward(inputs: unknown): unknown;
  outward(result: unknown): unknown;
}

/**
 * Rebinds the entry points on the instance itself, so that no holder can reach them unbound and the instance stays
 * the one that its controller made. Bindings made later sit further out.
 * Clauses: contract.binding.at-creation, contract.binding.every-handoff, contract.verbs.invoke,
 * contract.verbs.provide, contract.forwarding.every-argument, contract.forwarding.context,
 * contract.composition.same-instance, contract.composition.inputs, contract.composition.result.
 */
export function bind(instance: Bindable, { inward, outward }: Passage): void {
  const { invoke, provide } = instance;
  if (typeof invoke === "function") {
    // Not `async`, whose suspended frame would be a tenth of a call.
    instance.invoke = (inputs, ...context): Promise<unknown> => {
      try {
        return Promise.resolve(invoke.call(instance, inward(inputs), ...context)).then(outward);
      } catch (error) {
        return Promise.reject(error);
      }
    };
  }
  if (typeof provide === "function") {
    instance.provide = async (...context) => outward(await provide.apply(instance, context));
  }
}

/** A contract is asked for at the first call, since the declarations that type it may be complete only then. */
export function contractPassage(target: string, { inputType, outputType }: Contracts): Passage {
  let admitInputs: Admission | undefined;
  let admitResult: Admission | undefined;
  return {
    inward(inputs): unknown {
      admitInputs ??= inputAdmission(inputType(), target);
      return admitInputs(inputs);
    },
    outward(result): unknown {
      admitResult ??= resultAdmission(outputType(), target);
      return admitResult(result);
    },
  };
}
