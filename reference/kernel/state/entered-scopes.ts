import { AsyncLocalStorage } from "node:async_hooks";
import type { Scope } from "./scope.ts";

/** Tracks which scopes the code now running has entered. That slows every promise, so it lasts only while one runs. */
export class EnteredScopes {
  readonly #storage = new AsyncLocalStorage<readonly Scope[]>();
  #running = 0;

  /** Innermost first. */
  get scopes(): readonly Scope[] {
    return this.#storage.getStore() ?? [];
  }

  async within<Result>(scope: Scope, body: () => Promise<Result>): Promise<Result> {
    this.#running++;
    try {
      return await this.#storage.run([scope, ...this.scopes], body);
    } finally {
      if (--this.#running === 0) this.#storage.disable();
    }
  }
}
