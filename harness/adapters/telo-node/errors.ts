import type { ErrorTree } from "../../protocol/index.ts";
import type { Telo } from "./api.ts";
import { toFrame } from "./values.ts";

/**
 * Whether something thrown is a slip in code rather than a refusal. Telo never refuses with these classes, and one that
 * leaves its functions may come of how we called them, so it is no ground for a verdict.
 */
export function isSlip(thrown: unknown): boolean {
  return thrown instanceof TypeError || thrown instanceof ReferenceError;
}

/** An error, or one of the diagnostics that it carries. */
interface Failure {
  code?: unknown;
  message?: unknown;
  details?: string;
  data?: unknown;
  cause?: unknown;
  errors?: unknown[];
  diagnostics?: unknown[];
  children?: unknown[];
}

export function toErrorTree(telo: Telo, thrown: unknown): ErrorTree {
  if (typeof thrown !== "object" || thrown === null) return { message: String(thrown) };
  const { code, message, details, data, cause, errors, diagnostics, children } = thrown as Failure;
  const causes = [diagnostics, children, errors, cause].flat().filter((entry) => entry !== undefined);
  return {
    code: typeof code === "string" ? code : null,
    message: [message, details].filter(Boolean).join("\n"),
    data: data === undefined ? undefined : toFrame(telo, data),
    causes: causes.map((entry) => toErrorTree(telo, entry)),
  };
}
