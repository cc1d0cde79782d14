import { type Field, Reference, type Resource } from "../../manifest/index.ts";
import type { Violation } from "../../rule.ts";

/** Stands for what only the environment, a controller or an uncached module can tell. */
export const UNDECIDED: unknown = Object.freeze(new Reference(""));

/** A start that runs no controller and reads no environment, to learn what the files alone decide. */
export class Rehearsal {
  /** The expressions that could not be evaluated. */
  readonly undecided = new Set<Field>();
  /** The expression that could be evaluated, and failed, by its declaration. */
  readonly failing = new Map<object, Field>();
  /** The declarations that were passed over, since they need an uncached module. */
  readonly skipped = new Set<Resource>();
  /** The controllers that no file holds. */
  readonly unbuilt: Violation[] = [];
  /** How often an expression has called a native function. */
  nativeCalls = 0;

  /** Stands for an instance that only a controller could make, and so may answer any call. */
  instance(): { call(): never; invoke(): never } {
    const call = (): never => {
      this.nativeCalls++;
      throw new Error("a rehearsal runs no controller");
    };
    return { call, invoke: call };
  }
}
