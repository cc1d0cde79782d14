import { EvaluationFault } from "../common/index.ts";

/**
 * The engine returns errors as values, and `||`, `&&`, `all` and `exists` keep only an error's message. So what our
 * code throws inside the engine waits in a list, and the engine carries its index as the message.
 */
export class Thrown {
  readonly #errors: unknown[] = [];

  /** Runs our own code inside the engine. */
  guard<Result>(run: () => Result): Result {
    try {
      return run();
    } catch (error) {
      this.#errors.push(error);
      throw new Error(`@${this.#errors.length - 1}`);
    }
  }

  /** What to throw for an error that the engine returned. */
  recover(message: string): unknown {
    return message.startsWith("@") ? this.#errors[Number(message.slice(1))] : engineFault(message);
  }
}

/** An operator's message names types alone, but for the divisor of an overflow. */
function engineFault(message: string): EvaluationFault {
  return new EvaluationFault(message.replace(/ during .*/, "").replace(/'[_@]?([^'_]+)_?' applied/, "'$1' applied"));
}
