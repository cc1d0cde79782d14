import { types } from "node:util";
import { BoundFunction, bodyCode, type Code, isNative } from "../../functions/index.ts";
import { bodyOf, kindSignature, signatureOf } from "../../meaning/index.ts";
import { messageOf, TeloError, type Values } from "../../values/index.ts";
import { documentFor, inject, present } from "../configuring/delivery.ts";
import { withData } from "../configuring/function-data.ts";
import { createContext, createFunctionContext } from "../controllers/context.ts";
import { loadController, understudy } from "../controllers/controller.ts";
import { callModuleFunction } from "../evaluating/module-calls.ts";
import { type Cell, type Instance, type KindLevel, waitingFor } from "../state/index.ts";

/** Clauses: contract.functions.call.inherited-once, functions.native.kind-and-instances, functions.design.one-way. */
export async function createFunction(cell: Cell, level: KindLevel): Promise<Instance> {
  const { declaration, scope } = cell;
  const signature = signatureOf(declaration) ?? kindSignature(level.kind);
  const label = `${level.kind.canonical}/${cell.name}`;
  const body = bodyOf(declaration);
  const { functionCalls, guards } = cell.application;
  const code =
    body && level.kind.document.controllers === undefined
      ? bodyCode(body, (call, args) => callModuleFunction(scope, call, args))
      : await controllerCode(cell, level, label);
  const setting = { module: declaration.module, stack: functionCalls, judgeTexts: guards.onTexts };
  return new BoundFunction(label, signature, code, setting);
}

/**
 * Clauses: functions.native.context, functions.native.synchronous, contract.functions.call.synchronous,
 * contract.functions.native.context, contract.functions.native.effects, contract.functions.native.no-create.
 */
async function controllerCode(cell: Cell, level: KindLevel, label: string): Promise<Code> {
  const native = isNative(level.kind);
  const values = native ? withData(present(cell), level.kind.schema) : (inject(present(cell)) as Values);
  const { host } = cell.application;
  if (host.rehearsal) return { run: understudy(level.kind, host).call };
  const controller = await loadController(level.kind, host, label);
  const context = native ? createFunctionContext(cell, level) : createContext(cell, level);
  const { log } = context;
  const instance = await controller.create(documentFor(cell, values), context);
  if (instance === null) throw waitingFor("what its controller needs", false);
  const call = instance?.call;
  if (typeof instance !== "object" || typeof call !== "function" || types.isAsyncFunction(call)) {
    throw new TeloError("ERR_CONTROLLER_INVALID", `${label}: its instance has no synchronous call(args)`);
  }
  return {
    run: (args) => call.call(instance, args),
    onLateRejection: (error) => log.warn(`${label}: the promise that it returned was rejected: ${messageOf(error)}`),
  };
}
