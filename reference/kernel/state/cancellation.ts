import { TeloError } from "../../values/index.ts";

/** What travels with a call beside its inputs. */
export interface DispatchContext {
  readonly cancellation: { readonly isCancelled: boolean; readonly signal: AbortSignal; throwIfCancelled(): void };
}

export function dispatchContext(signal: AbortSignal): DispatchContext {
  return {
    cancellation: {
      signal,
      get isCancelled(): boolean {
        return signal.aborted;
      },
      throwIfCancelled(): void {
        if (signal.aborted) throw new TeloError("ERR_INVOKE_CANCELLED", "the call was cancelled");
      },
    },
  };
}

export function cancellationOf(context: unknown): DispatchContext["cancellation"] | undefined {
  return (context as Partial<DispatchContext> | undefined)?.cancellation;
}
