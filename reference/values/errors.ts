/** The mark by which a runtime knows a structured error, whichever module built it. */
const STRUCTURED: unique symbol = Symbol.for("telo.InvokeError");

/** An error that is an outcome, not a slip of ours. It takes no stack, which nothing shows and which is slow to take. */
export class StacklessError extends Error {
  constructor(message: string, causes: readonly unknown[]) {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
      super(message, causes.length === 1 ? { cause: causes[0] } : undefined);
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
  }
}

/** A structured error: one that a `catch` can match by its code. */
export class TeloError extends StacklessError {
  readonly [STRUCTURED] = true;
  readonly code: string;
  readonly data: unknown;
  /** The failures that this one gathers or wraps. */
  readonly causes: readonly unknown[];

  constructor(code: string, message: string, data?: unknown, causes: readonly unknown[] = []) {
    super(message, causes);
    this.code = code;
    this.data = data;
    this.causes = causes;
  }
}

export function isStructured(error: unknown): error is Error & { code: string; data?: unknown } {
  return typeof error === "object" && error !== null && STRUCTURED in error && error[STRUCTURED] === true;
}

export function messageOf(error: unknown): string {
  return typeof error === "object" && error !== null && "message" in error ? String(error.message) : String(error);
}

export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}
