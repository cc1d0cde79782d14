import { sensitiveParts, tracePayload } from "../../contract/index.ts";
import type { Direction } from "../../meaning/index.ts";
import { codeOf, isStructured, messageOf, TeloError } from "../../values/index.ts";
import { type Cell, cancellationOf, Failure, type Instance, waitingFor } from "../state/index.ts";
import { performReturned } from "../teardown/effect-chain.ts";
import { demandReports, reportsDue } from "./reports.ts";

export async function publish(cell: Cell): Promise<void> {
  if (cell.instance?.snapshot) cell.published = (await cell.instance.snapshot()) ?? {};
}

/** A holder may call `invoke` with no dispatch between, so what follows each call is put on the instance itself. */
export function followInvoke(cell: Cell, instance: Instance): void {
  if (typeof instance.invoke !== "function" || !(instance.snapshot || reportsDue(cell, "invoke"))) return;
  const invoke = instance.invoke.bind(instance);
  instance.invoke = async (...args): Promise<unknown> => {
    const result = await invoke(...args);
    demandReports(cell, "invoke");
    await publish(cell);
    return result;
  };
}

export async function invoke(cell: Cell, inputs: unknown, given?: unknown): Promise<unknown> {
  const { instance } = cell;
  const context = given === undefined ? cell.application.neverCancelled : given;
  if (instance === undefined && cell.state === "waiting") throw waitingFor(cell.name, false);
  if (typeof instance?.invoke !== "function") {
    throw new TeloError("ERR_RESOURCE_NOT_INVOKABLE", `${cell.label} cannot be invoked`);
  }
  cancellationOf(context)?.throwIfCancelled();
  return dispatch(cell, inputs, () => instance.invoke?.(inputs, context));
}

export async function provide(cell: Cell): Promise<unknown> {
  const { instance } = cell;
  if (typeof instance?.provide !== "function") {
    throw new TeloError("ERR_RESOURCE_NOT_INVOKABLE", `${cell.label} provides nothing`);
  }
  return dispatch(cell, undefined, () => instance.provide?.());
}

/** Clauses: contract.verbs.run-no-inputs, contract.verbs.run-unbound. */
export async function run(cell: Cell): Promise<void> {
  const { instance } = cell;
  if (typeof instance?.run !== "function")
    throw new TeloError("ERR_RESOURCE_NOT_RUNNABLE", `${cell.label} cannot be run`);
  cell.hasRun = true;
  await dispatch(cell, undefined, async () => {
    await performReturned(instance.run?.());
    demandReports(cell, "run");
    await publish(cell);
  });
}

/**
 * The one place where a call is traced and its failure classified. The contract is inside it, on the instance.
 * Clauses: contract.dispatch.inside-span, contract.throws.undeclared-passes.
 */
async function dispatch(cell: Cell, inputs: unknown, enter: () => unknown): Promise<unknown> {
  if (cell.state === "withdrawn") throw new TeloError("ERR_INVOKE_CANCELLED", `${cell.label} has been torn down`);
  const { onSpan, scrubber } = cell.application.host;
  const span = onSpan && { resource: cell.name, inputs: payload(cell, "inputType", inputs) };
  try {
    scrubber?.addPassing(sensitiveParts(cell.contracts?.inputType(), inputs));
    const result = await nested(cell, enter);
    scrubber?.addPassing(sensitiveParts(cell.contracts?.outputType(), result));
    if (span) onSpan({ ...span, outputs: payload(cell, "outputType", result) });
    return result;
  } catch (thrown) {
    const isClassified = isStructured(thrown) || (thrown instanceof Failure && thrown.code === "ERR_EXECUTION_FAILED");
    const error = isClassified
      ? thrown
      : new Failure("ERR_EXECUTION_FAILED", `${cell.label}: ${messageOf(thrown)}`, [thrown]);
    if (span) onSpan({ ...span, code: codeOf(error) });
    throw error;
  }
}

/** How many calls may be made one within another before any has waited. It keeps a recursion within the stack. */
const MOST_NESTED = 250;

function nested(cell: Cell, enter: () => unknown): unknown {
  const { application } = cell;
  if (application.dispatchDepth === MOST_NESTED) {
    throw new TeloError("ERR_DISPATCH_TOO_DEEP", `${cell.label} is called more than ${MOST_NESTED} calls deep`);
  }
  application.dispatchDepth++;
  try {
    return enter();
  } finally {
    application.dispatchDepth--;
  }
}

/** A span conceals whatever the log of its module does. */
function payload(cell: Cell, direction: Direction, value: unknown): unknown {
  return cell.log.redact(tracePayload(cell.contracts?.[direction](), value));
}
