import { fromFrame, messageOf, TeloError, writeFrame, writePlainJson } from "../../values/index.ts";
import type { Instance } from "../state/index.ts";
import type { FunctionContext } from "./context.ts";
import type { Controller } from "./controller.ts";

/** A function's code in another language's runtime. Only text crosses to it and back, and a raw throw is a panic. */
export interface ForeignCode {
  create(configurationJson: string): {
    /** Takes a typed frame, and answers `{"ok": frame}` or `{"error": {code, message}}`. */
    call(argumentsFrame: string): string;
    destroy(): void;
  };
}

/** Clauses: functions.foreign.panic, contract.functions.foreign.panic. */
function across<Result>(enter: () => Result): Result {
  try {
    return enter();
  } catch (panic) {
    throw new TeloError("ERR_CONTROLLER_PANIC", messageOf(panic));
  }
}

/**
 * The controller that hosts such code.
 * Clauses: functions.foreign.typed-frames, functions.foreign.released, contract.functions.foreign.boundary,
 * contract.functions.foreign.destroyed.
 */
export function foreignController(code: ForeignCode): Controller {
  return {
    async create(resource, context): Promise<Instance> {
      const configuration = writePlainJson(resource);
      const instance = across(() => code.create(configuration));
      const inverse = (): void => across(() => instance.destroy());
      await (context as FunctionContext).effect("its foreign instance", () => ({ inverse })).perform();
      return {
        call(args): unknown {
          const frame = writeFrame(args);
          const { ok, error } = JSON.parse(across(() => instance.call(frame)));
          if (error === undefined) return fromFrame(ok);
          throw error.code === undefined ? new Error(error.message) : new TeloError(error.code, error.message);
        },
      };
    },
  };
}
