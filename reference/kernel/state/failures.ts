import type { Kind, Resource } from "../../manifest/index.ts";
import { codeOf, isStructured, messageOf, StacklessError, TeloError } from "../../values/index.ts";

/** A failure that may carry a code but is not structured: a `catch` sees it as `INTERNAL_ERROR`. */
export class Failure extends StacklessError {
  readonly code: string | undefined;
  readonly data: unknown;
  readonly causes: readonly unknown[];
  /** What could not be created or registered. */
  subject?: Resource | Kind;

  constructor(code: string | undefined, message: string, causes: readonly unknown[] = [], data?: unknown) {
    super(message, causes);
    this.code = code;
    this.causes = causes;
    this.data = data;
  }
}

export interface ErrorTree {
  readonly code: string | undefined;
  readonly message: string;
  readonly data: unknown;
  readonly causes: readonly ErrorTree[];
}

function causesOf(error: unknown): readonly unknown[] {
  if (error instanceof Failure || error instanceof TeloError) return error.causes;
  return error instanceof Error && error.cause !== undefined ? [error.cause] : [];
}

function dataOf(error: unknown): unknown {
  return error instanceof Failure || isStructured(error) ? error.data : undefined;
}

/** Anything thrown, with its causes. `seen` ends a chain of causes that loops. */
export function errorTree(error: unknown, seen: readonly unknown[] = []): ErrorTree {
  const above = [...seen, error];
  const unseen = causesOf(error).filter((cause) => !above.includes(cause));
  const causes = unseen.map((cause) => errorTree(cause, above));
  return { code: codeOf(error), message: messageOf(error), data: dataOf(error), causes };
}

/** The same failure, said of a resource. */
export function attribute(label: string, error: unknown, subject?: Resource | Kind): Failure {
  const said = messageOf(error);
  const message = said.startsWith(label) ? said : `${label}: ${said}`;
  return Object.assign(new Failure(codeOf(error), message, causesOf(error), dataOf(error)), { subject });
}

/** What a resource throws when something that it depends on has not initialized: it is tried again later. */
export function waitingFor(name: string, acrossModules: boolean): TeloError {
  const code = acrossModules ? "ERR_CROSS_MODULE_REF_PENDING" : "ERR_LOCAL_REF_PENDING";
  return new TeloError(code, `it waits for '${name}', which has not initialized`);
}

export function isWaiting(error: unknown): boolean {
  const code = codeOf(error);
  return code === "ERR_LOCAL_REF_PENDING" || code === "ERR_CROSS_MODULE_REF_PENDING";
}

/** Throws the first of some refusals, carrying the rest. */
export function refuse([first, ...rest]: readonly TeloError[]): void {
  if (first) throw rest.length === 0 ? first : new TeloError(first.code, first.message, first.data, rest);
}
