import { TeloError } from "./errors.ts";

/** How deep lists and maps may nest: far above real data, and far below what overflows the stack. */
export const MAX_VALUE_DEPTH = 512;

/** Work that is given up, since it would not end in good time. A checker reports its code less the `ERR_`. */
export class PastLimit extends TeloError {}

/** The depth inside one more container. Every walk over a value counts with it, so a cycle ends here too. */
export function deeper(depth: number): number {
  if (depth < MAX_VALUE_DEPTH) return depth + 1;
  throw new PastLimit("ERR_VALUE_TOO_DEEP", `A value nests more than ${MAX_VALUE_DEPTH} levels deep, or holds itself`);
}

/** A value and its schema may each nest within their limits, and yet be too much for the stack together. */
export function nameOverflow(error: unknown): unknown {
  if (!(error instanceof RangeError && error.message.includes("call stack"))) return error;
  return new PastLimit("ERR_VALUE_TOO_DEEP", "A schema, or a value with its schema, nests too deeply to be followed");
}
