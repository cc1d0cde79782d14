import type { Effects, Inverse } from "../state/index.ts";

type EffectOutcome = { result?: unknown; inverse?: Inverse } | undefined;

export type EffectBody = (previous: unknown) => Promise<EffectOutcome> | EffectOutcome | Allocations;

type Allocations = AsyncGenerator<Inverse | undefined, unknown>;

function isGenerator(outcome: EffectOutcome | Allocations): outcome is Allocations {
  return Symbol.asyncIterator in Object(outcome);
}

/** Effects still to be performed. It has no `then`, so returning it from an async `init` does not run it. */
export class EffectChain {
  readonly #effects: Effects;
  readonly #parts: readonly { reason: string; body: EffectBody }[];

  constructor(effects: Effects, parts: readonly { reason: string; body: EffectBody }[] = []) {
    this.#effects = effects;
    this.#parts = parts;
  }

  effect(reason: string, body: EffectBody): EffectChain {
    return new EffectChain(this.#effects, [...this.#parts, { reason, body }]);
  }

  async perform(): Promise<{ result: unknown; dispose(): Promise<void> }> {
    const disposers: (() => Promise<void>)[] = [];
    let result: unknown;
    for (const { reason, body } of this.#parts) {
      const outcome = await body(result);
      if (isGenerator(outcome)) {
        let next = await outcome.next();
        for (; !next.done; next = await outcome.next()) {
          if (next.value) disposers.push(this.#effects.add(reason, next.value));
        }
        result = next.value;
      } else {
        if (outcome?.inverse) disposers.push(this.#effects.add(reason, outcome.inverse));
        result = outcome?.result;
      }
    }
    const dispose = async (): Promise<void> => {
      for (const disposer of disposers.toReversed()) await disposer();
    };
    return { result, dispose };
  }
}

/** Waits for what `init` or `run` returned, and performs it if it is a chain. */
export async function performReturned(returned: unknown): Promise<void> {
  const chain = await returned;
  if (chain instanceof EffectChain) await chain.perform();
}
