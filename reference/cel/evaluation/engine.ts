import type { CelEnv, CelList, CelValue } from "@bufbuild/cel";
import type { Values } from "../../values/index.ts";
import { engineLibrary, fail, memberOf } from "../common/index.ts";
import { Compilations } from "../functions/compilations.ts";
import type { ModuleCall } from "../syntax/tree.ts";
import { Bridge } from "./bridge.ts";
import { Thrown } from "./failures.ts";

/** Makes the calls of module functions. */
export type Calls = (call: ModuleCall, args: unknown[]) => unknown;

/** What one evaluation reads. */
export interface Activation {
  readonly variables: Values;
  readonly functions?: Calls;
}

/** Our own code for one node, over values as controllers see them. */
export type Operation = (args: unknown[], activation: Activation) => unknown;

/** A `cel.expr.Expr`, with the fields that the planner reads. */
export interface Expr {
  readonly id: bigint;
  readonly exprKind: { readonly case: string; readonly value: object };
}

/** `@operation(index, [args])` runs one of a plan's operations. No author can spell the name. */
export const OPERATION = "@operation";

/** Runs plans on @bufbuild/cel, which is loaded only once an expression needs it. */
export class Engine {
  readonly compiled = new Compilations();
  #loaded?: { readonly bridge: Bridge; readonly environment: CelEnv };
  #running?: { readonly operations: readonly Operation[]; readonly activation: Activation };

  plan(expr: Expr, operations: readonly Operation[]): (activation: Activation) => unknown {
    const { plan, isCelError } = engineLibrary();
    this.#loaded ??= this.#load(new Bridge());
    const { bridge, environment } = this.#loaded;
    const run = plan(environment, expr as Parameters<typeof plan>[1]);
    return (activation) => {
      // A module function evaluates its own body while its caller is still running.
      const [outer, outerThrown] = [this.#running, bridge.thrown];
      this.#running = { operations, activation };
      bridge.thrown = new Thrown();
      try {
        const result = run();
        if (isCelError(result)) throw bridge.thrown.recover(result.message);
        return bridge.fromEngine(result);
      } finally {
        this.#running = outer;
        bridge.thrown = outerThrown;
      }
    };
  }

  #load(bridge: Bridge): { bridge: Bridge; environment: CelEnv } {
    const { celEnv, celFunc, celUint, CelScalar, listType, mapType } = engineLibrary();
    const { BOOL, DOUBLE, DYN, INT, STRING, UINT } = CelScalar;
    const { toEngine, fromEngine } = bridge;
    const operate = (index: bigint, args: CelList): unknown =>
      this.#running?.operations[Number(index)]?.([...args].map(fromEngine), this.#running.activation);
    const isKey = (key: CelValue, map: CelValue): boolean =>
      bridge.thrown.guard(() => memberOf(fromEngine(map), fromEngine(key)) !== undefined);
    const divisor = (value: bigint): bigint => value || fail("uint divide by zero");
    const funcs = [
      celFunc(OPERATION, [INT, listType(DYN)], DYN, (index, args) =>
        bridge.thrown.guard(() => toEngine(operate(index, args))),
      ),
      // The engine's own `in` misses a key that holds null, and its uint division overflows as an int's would.
      ...[BOOL, DOUBLE, INT, STRING, UINT].map((key) => celFunc("@in", [key, mapType(DYN, DYN)], BOOL, isKey)),
      celFunc("_/_", [UINT, UINT], UINT, (left, right) => celUint(left.value / divisor(right.value))),
    ];
    return { bridge, environment: celEnv({ funcs }) };
  }
}
