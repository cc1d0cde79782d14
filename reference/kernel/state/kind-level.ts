import type { Contracts } from "../../contract/index.ts";
import type { Kind } from "../../manifest/index.ts";
import type { Direction } from "../../meaning/index.ts";
import { normalizeScalars } from "../../schema/index.ts";
import type { ModuleInstance } from "./module-instance.ts";

/** One kind of a resource's `extends` chain, with the contract in force at that depth. */
export interface KindLevel {
  readonly kind: Kind;
  readonly definedIn: ModuleInstance;
  readonly contracts: Contracts;
  /** The directions in which that contract is one that an instance writes. */
  readonly written: readonly Direction[];
  /** The directions that nothing further out has already validated against that contract. */
  readonly unchecked: readonly Direction[];
}

/** `inputs` as an expression reads it: normalized, in a copy. Clauses: contract.scalars.expression-inputs. */
export function inputsAsRead({ contracts }: KindLevel, inputs: unknown): unknown {
  const contract = contracts.inputType();
  return contract ? normalizeScalars(contract.schema, inputs) : inputs;
}
