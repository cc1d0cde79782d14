import { setTimeout as sleep } from "node:timers/promises";
import { AMBIENT_CODES } from "../../contract/index.ts";
import { codeOf, TeloError, textsOf, type Values } from "../../values/index.ts";
import { cancellationOf, dispatchContext } from "../state/index.ts";

/** A cancellation or a suspension: not a failure, so nothing catches or retries it. */
export function isSignal(error: unknown): boolean {
  const code = codeOf(error);
  return code === "ERR_INVOKE_CANCELLED" || code === "ERR_DURABLE_SUSPENDED";
}

type Attempt = (context?: unknown) => Promise<unknown>;

const NEVER_RETRIED = new Set([...AMBIENT_CODES, "ERR_RESOURCE_NOT_FOUND", "ERR_RESOURCE_NOT_INVOKABLE"]);

export async function withRetry(policy: Values, attempt: Attempt): Promise<unknown> {
  const { attempts = 0, initialDelay = 250, factor = 2, maxDelay = 32_000, jitter, nonRetryable } = policy;
  for (let retries = 0; ; retries++) {
    try {
      return await attempt();
    } catch (error) {
      const code = codeOf(error) ?? "";
      const isFinal = isSignal(error) || NEVER_RETRIED.has(code) || textsOf(nonRetryable).includes(code);
      if (isFinal || retries >= Number(attempts)) throw error;
    }
    const delay = Math.min(Number(maxDelay), Number(initialDelay) * Number(factor) ** retries);
    if (delay > 0) await sleep(jitter === "none" ? delay : Math.random() * delay);
  }
}

/** Gives an attempt a context that is cancelled when its time is up, or when its caller's is. */
export async function withTimeout(milliseconds: unknown, context: unknown, attempt: Attempt): Promise<unknown> {
  if (milliseconds === undefined) return attempt(context);
  const expiry = new AbortController();
  const outer = cancellationOf(context)?.signal;
  let timer: NodeJS.Timeout | undefined;
  const expired = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new TeloError("ERR_STEP_TIMEOUT", `the step took more than ${milliseconds} ms`));
      expiry.abort();
    }, Number(milliseconds));
  });
  try {
    const signal = outer ? AbortSignal.any([outer, expiry.signal]) : expiry.signal;
    return await Promise.race([attempt(dispatchContext(signal)), expired]);
  } finally {
    clearTimeout(timer);
  }
}
