import { childrenOf, type Node } from "../cel/index.ts";
import type { Field } from "../manifest/index.ts";
import { derived, TeloError, type Values } from "../values/index.ts";

/** What one call from outside any function may set off. Each is far above real use. */
export const CALL_LIMITS = {
  /** The levels of all the bodies being evaluated, added up. It keeps a chain of calls within the stack. */
  nesting: 400,
  /** The calls made beneath it. A diamond of calls doubles them at each level. */
  calls: 1_000_000,
} as const;

/** The calls under way. They are synchronous, so an application has one stack of them. */
export class CallStack {
  #nesting = 0;
  #calls = 0;

  /** Runs a function's code, whose body is `levels` deep. */
  run(levels: number, code: () => unknown): unknown {
    this.#calls = this.#nesting === 0 ? 0 : this.#calls + 1;
    if (this.#calls > CALL_LIMITS.calls) {
      throw new TeloError("ERR_FUNCTION_LIMIT", `one call led to more than the limit of ${CALL_LIMITS.calls} calls`);
    }
    if (this.#nesting + levels > CALL_LIMITS.nesting) {
      throw new TeloError("ERR_FUNCTION_LIMIT", `the calls nest past the limit of ${CALL_LIMITS.nesting} levels`);
    }
    this.#nesting += levels;
    try {
      return code();
    } finally {
      this.#nesting -= levels;
    }
  }
}

function deepest<Item>(items: Iterable<Item>, levelsOf: (item: Item) => number): number {
  return [...items].reduce((most, item) => Math.max(most, levelsOf(item)), 0);
}

function nodeLevels(node: Node): number {
  return 1 + deepest(childrenOf(node), nodeLevels);
}

/** How deep a body nests. */
export const levelsOf: (field: Field) => number = derived(({ expression, children }) =>
  expression ? nodeLevels(expression.tree) : 1 + deepest(children?.values() ?? [], levelsOf),
);

function isScalar(value: unknown): boolean {
  return value === null || typeof value !== "object";
}

/** A pure body repeats its last answer to the same scalars, so a diamond of calls costs only its size. */
export function rememberingLast(run: (args: Values) => unknown): (args: Values) => unknown {
  let last: { given: unknown[]; result: unknown } | undefined;
  return (args) => {
    const given = Object.values(args);
    if (last?.given.every((value, index) => Object.is(value, given[index]))) return last.result;
    const result = run(args);
    if (isScalar(result) && given.every(isScalar)) last = { given, result };
    return result;
  };
}
