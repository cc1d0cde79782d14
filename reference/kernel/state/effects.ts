import { attribute, Failure } from "./failures.ts";

export type Inverse = () => unknown;

/** What a resource has allocated. Its create, init and run frames follow one another, so one stack unwinds them all. */
export class Effects {
  readonly #inverses: { reason: string; inverse: Inverse }[] = [];

  add(reason: string, inverse: Inverse): () => Promise<void> {
    const entry = { reason, inverse };
    this.#inverses.push(entry);
    return async () => {
      const index = this.#inverses.lastIndexOf(entry);
      if (index >= 0) await this.#inverses.splice(index, 1)[0]?.inverse();
    };
  }

  /** Runs every inverse, last first. One that fails does not stop the rest. */
  async unwind(): Promise<Failure[]> {
    const failures: Failure[] = [];
    for (let entry = this.#inverses.pop(); entry; entry = this.#inverses.pop()) {
      try {
        await entry.inverse();
      } catch (error) {
        failures.push(attribute(entry.reason, error));
      }
    }
    return failures.length > 0 ? [new Failure("ERR_EFFECT_RECOVERY_FAILED", "an inverse failed", failures)] : [];
  }
}
