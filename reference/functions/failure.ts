import { codeOf, messageOf, TeloError } from "../values/index.ts";

const PASSING: ReadonlySet<unknown> = new Set(["ERR_FUNCTION_FAILED", "ERR_INVOKE_CANCELLED", "ERR_DURABLE_SUSPENDED"]);

/**
 * What a binding itself refuses, as opposed to code that only throws the same code.
 * Clauses: contract.functions.call.refusal-data.
 */
export class CallRefusal extends TeloError {
  constructor(code: string, label: string, reason: string, data?: object) {
    super(code, `${label}: ${reason}`, { function: label, ...data });
  }
}

/**
 * What a call fails with when the function's code throws. `name` is the function as its caller knows it.
 * Clauses: contract.functions.error.wrapped, contract.functions.error.innermost, contract.functions.error.held,
 * contract.functions.error.passes-unchanged, contract.functions.error.only-own-refusals,
 * contract.functions.error.signal-codes, contract.functions.error.code-survives,
 * contract.functions.error.absorbed-by-logic, functions.resolve.failure-ambient, functions.resolve.failure-not-retried.
 */
export function classify(thrown: unknown, name: string): unknown {
  const code = codeOf(thrown);
  if (PASSING.has(code) || thrown instanceof CallRefusal) return thrown;
  const message = messageOf(thrown);
  const data = { function: name, message, ...(typeof code === "string" && { code }) };
  return new TeloError("ERR_FUNCTION_FAILED", `${name} failed: ${message}`, data, [thrown]);
}
