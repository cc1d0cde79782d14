import {
  getOwn,
  isRecord,
  isStructured,
  listOf,
  messageOf,
  recordOf,
  setOwn,
  TeloError,
  type Values,
} from "../../values/index.ts";
import { expand } from "../evaluating/expressions.ts";
import { Cell, cancellationOf, ResolvedRef } from "../state/index.ts";
import { invoke, run } from "./dispatch.ts";
import { isSignal, withRetry, withTimeout } from "./retry.ts";

/** One execution of a step body. */
interface Execution {
  expandValue(value: unknown, roots: Values): unknown;
  readonly results: Record<string, unknown>;
  readonly roots: Values;
  readonly context: unknown;
}

/** Runs step bodies for a controller. Clauses: contract.base.steps. */
export class StepEngine {
  readonly #expandValue: Execution["expandValue"];

  constructor(context: Pick<Execution, "expandValue">) {
    this.#expandValue = context.expandValue;
  }

  /** Inline targets were lifted with the rest of the manifest, so nothing is left to resolve at start-up. */
  resolveInvokes(_steps: unknown): void {}

  async executeSteps(
    steps: unknown,
    results: Execution["results"],
    _scope: unknown,
    roots: Values,
    context?: unknown,
  ): Promise<void> {
    await runSteps(steps, { expandValue: this.#expandValue, results, roots, context });
  }
}

/** Runs an application's or a template's `targets`, in order. Clauses: contract.base.targets. */
export async function runTargets(targets: unknown): Promise<void> {
  const execution: Execution = { expandValue: expand, results: {}, roots: {}, context: undefined };
  for (const target of listOf(targets)) {
    const entry = isRecord(target) ? target : { ref: target };
    if (entry.ref === undefined) await runStep(entry, execution);
    else if (isEnabled(entry, execution)) await run(targetCell(entry.ref));
  }
}

function evaluateField(value: unknown, { expandValue, results, roots }: Execution): unknown {
  return expandValue(value, { ...roots, steps: results });
}

function predicateHolds(predicate: unknown, step: Values, execution: Execution): boolean {
  const verdict = evaluateField(predicate, execution);
  if (typeof verdict === "boolean") return verdict;
  throw new TeloError("ERR_PREDICATE_NOT_BOOLEAN", `a predicate of the step '${step.name}' is not a boolean`);
}

function isEnabled(step: Values, execution: Execution): boolean {
  return step.when === undefined || predicateHolds(step.when, step, execution);
}

function targetCell(target: unknown): Cell {
  const cell = target instanceof ResolvedRef ? target.find() : Cell.of(target);
  if (cell === undefined) throw new TeloError("ERR_RESOURCE_NOT_FOUND", "a step's target names no resource");
  return cell;
}

async function runSteps(steps: unknown, execution: Execution): Promise<void> {
  for (const step of listOf(steps)) await runStep(recordOf(step), execution);
}

async function runStep(step: Values, execution: Execution): Promise<void> {
  cancellationOf(execution.context)?.throwIfCancelled();
  if (!isEnabled(step, execution)) return;
  if ("invoke" in step) keep(step, await call(step, execution), execution);
  else if ("value" in step) keep(step, compute(step, execution), execution);
  else if ("if" in step) {
    const branch = [step, ...listOf(step.elseif).map(recordOf)].find((one) => predicateHolds(one.if, step, execution));
    await runSteps(branch ? branch.then : step.else, execution);
  } else if ("while" in step) await loop(step, execution);
  else if ("switch" in step) {
    const body = getOwn(recordOf(step.cases), String(evaluateField(step.switch, execution))) ?? step.default;
    if (body === undefined) throw new Error(`the step '${step.name}' matches no case, and has no default`);
    await runSteps(body, execution);
  } else if ("try" in step) await attempt(step, execution);
  else {
    const { code, message = code, data } = recordOf(evaluateField(step.throw, execution));
    if (typeof code === "string" && code !== "") throw new TeloError(code, String(message), data);
    throw new TeloError("INVALID_THROW_STEP", `the step '${step.name}' throws no code`);
  }
}

/** How long a loop that waits for nothing may keep timers and signals waiting. */
const TURN_MS = 20;

async function loop(step: Values, execution: Execution): Promise<void> {
  let turnEnds = performance.now() + TURN_MS;
  while (predicateHolds(step.while, step, execution)) {
    await runSteps(step.do, execution);
    if (performance.now() < turnEnds) continue;
    await new Promise((resume) => setImmediate(resume));
    cancellationOf(execution.context)?.throwIfCancelled();
    turnEnds = performance.now() + TURN_MS;
  }
}

function keep({ name }: Values, result: unknown, { results }: Execution): void {
  if (typeof name === "string") setOwn(results, name, { result: result ?? null });
}

function call(step: Values, execution: Execution): Promise<unknown> {
  const cell = targetCell(step.invoke);
  const inputs = evaluateField(step.inputs ?? {}, execution);
  const onlyRuns = cell.instance?.invoke === undefined && cell.instance?.run !== undefined;
  return withRetry(recordOf(evaluateField(step.retry, execution)), () =>
    withTimeout(evaluateField(step.timeout, execution), execution.context, (context) =>
      onlyRuns ? run(cell) : invoke(cell, inputs, context),
    ),
  );
}

function compute(step: Values, execution: Execution): unknown {
  try {
    return evaluateField(step.value, execution);
  } catch (error) {
    if (!isStructured(error) || isSignal(error)) throw error;
    throw new TeloError(error.code, error.message, { step: step.name, data: error.data ?? null }, [error]);
  }
}

async function attempt(step: Values, execution: Execution): Promise<void> {
  const seeing = (failure: { thrown: unknown } | undefined): Execution => ({
    ...execution,
    roots: { ...execution.roots, error: failure ? caught(failure.thrown, step) : null },
  });
  const outcome = async (steps: unknown, within: Execution): Promise<{ thrown: unknown } | undefined> => {
    try {
      await runSteps(steps, within);
      return undefined;
    } catch (thrown) {
      if (isSignal(thrown)) throw thrown;
      return { thrown };
    }
  };
  let failure = await outcome(step.try, execution);
  if (failure && step.catch !== undefined) failure = await outcome(step.catch, seeing(failure));
  await runSteps(step.finally, seeing(failure));
  if (failure) throw failure.thrown;
}

function caught(thrown: unknown, step: Values): Values {
  const { code, data = null } = isStructured(thrown) ? thrown : { code: "INTERNAL_ERROR" };
  return { code, message: messageOf(thrown), data, step: step.name };
}
