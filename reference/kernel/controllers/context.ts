import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { readPlainEncoded } from "../../contract/index.ts";
import type { Logger } from "../../logging/index.ts";
import { lookUpResource, type Module, readType } from "../../manifest/index.ts";
import { statusOf } from "../../meaning/index.ts";
import { normalizeScalars } from "../../schema/index.ts";
import { TeloError, type Values } from "../../values/index.ts";
import { ScopeHandle } from "../configuring/scope-handle.ts";
import { invoke } from "../dispatching/dispatch.ts";
import { expand } from "../evaluating/expressions.ts";
import {
  type ApplicationState,
  Cell,
  type Host,
  inputsAsRead,
  type KindLevel,
  ResolvedRef,
  refsIn,
  waitingFor,
} from "../state/index.ts";
import { type EffectBody, EffectChain } from "../teardown/effect-chain.ts";
import { createNeedContext, type NeedContext } from "./need-context.ts";

/** What every controller is offered, and all that a native function's is. */
export interface FunctionContext {
  resolveControllerFile(path: string): Promise<string>;
  resolveNativeFile(path: string): Promise<string>;
  readonly log: Logger;
  effect(reason: string, body: EffectBody): EffectChain;
}

export interface ResourceContext extends FunctionContext, NeedContext, Pick<Host, "env" | "stdout" | "stderr"> {
  resolveRef(value: unknown, guard?: (candidate: unknown) => boolean, describe?: () => string): unknown;
  expandValue(value: unknown, variables?: Values): unknown;
  readPlainEncoded(value: unknown, schema: unknown): unknown;
  resolveModuleFile(path: string): Promise<string>;
  invoke(kind: string, name: string, inputs: unknown): Promise<unknown>;
  invokeResolved(kind: string, name: string, instance: unknown, inputs: unknown, context?: unknown): Promise<unknown>;
  acquireHold(reason?: string): () => void;
  requestExit(status: number): void;
  setStatus(status: unknown): void;
}

const locator =
  (module: Module): ((path: string) => Promise<string>) =>
  async (path) =>
    pathToFileURL(resolve(module.directory, path)).href;

export function createFunctionContext(cell: Cell, { kind }: KindLevel): FunctionContext {
  return {
    resolveControllerFile: locator(kind.module),
    resolveNativeFile: locator(kind.module),
    log: cell.log.loggerFor({ kind: cell.kind?.canonical ?? kind.canonical, name: cell.name }),
    effect: (reason, body) => new EffectChain(cell.effects).effect(reason, body),
  };
}

/** The resource that a controller means by a name: one of a scope that it has entered, one that it holds, or any other. */
function cellNamed({ values, scope }: Cell, name: string): Cell {
  const { application, module } = scope.moduleInstance;
  const { found, through } = lookUpResource(module, name);
  const handles = Object.values(values).filter((value) => value instanceof ScopeHandle);
  const cell =
    handles.map((handle) => handle.cellNamed(name)).find(Boolean) ??
    refsIn(values)
      .find((ref) => ref.name === name)
      ?.find() ??
    scope.find(name) ??
    (found && new ResolvedRef(found, through, scope).find());
  if (cell === undefined) throw new TeloError("ERR_RESOURCE_NOT_FOUND", `no resource is named '${name}'`);
  if (cell.state === "waiting") throw waitingFor(name, false);
  application.fetchedByName.add(cell);
  return cell;
}

function acquireHold({ holds }: ApplicationState): () => void {
  let settle = (): void => {};
  const hold = new Promise<void>((resolve) => {
    settle = resolve;
  });
  holds.add(hold);
  return () => {
    holds.delete(hold);
    settle();
  };
}

export function createContext(cell: Cell, level: KindLevel): ResourceContext {
  const { application } = cell;
  const { module } = cell.whole.declaration;
  return {
    ...createFunctionContext(cell, level),
    ...createNeedContext(cell),
    env: application.env,
    stdout: application.host.stdout,
    stderr: application.host.stderr,
    resolveModuleFile: locator(module),

    resolveRef(value, guard = () => true, describe = () => "a reference") {
      if (value === undefined || value === null) throw new TeloError("ERR_REF_REQUIRED", `${describe()} is empty`);
      if (value instanceof ResolvedRef && value.isScoped && value.find() === undefined) {
        throw new TeloError("ERR_REF_UNRESOLVED", `${describe()} names '${value.name}', whose scope is not running`);
      }
      const target = value instanceof ResolvedRef ? value.ready() : undefined;
      const instance = target ? target.instance : value;
      if (target?.kind?.form !== "need-type" && guard(instance)) return instance;
      throw new TeloError("ERR_REF_UNRESOLVED", `${describe()} does not name a resource of the kind that it needs`);
    },
    expandValue(value, variables) {
      const roots = { ...variables };
      if (roots.inputs !== undefined) roots.inputs = inputsAsRead(level, roots.inputs);
      return expand(value, roots);
    },
    readPlainEncoded(value, schema) {
      const type = schema instanceof ResolvedRef ? schema.type : readType(module, schema ?? {});
      if (type === undefined)
        throw new TeloError("ERR_CONTRACT_UNRESOLVABLE", `${cell.label}: its schema names no type`);
      return readPlainEncoded(type.schema, value);
    },
    invoke: async (_kind, name, inputs) => invoke(cellNamed(cell, name), inputs),
    async invokeResolved(_kind, name, instance, inputs, context) {
      const target = instance instanceof ResolvedRef ? instance.ready() : Cell.of(instance);
      return invoke(target ?? cellNamed(cell, name), inputs, context);
    },
    acquireHold: () => acquireHold(application),
    requestExit(status) {
      application.exitStatus = Math.max(application.exitStatus, Number(status) || 0);
    },
    setStatus(status) {
      cell.whole.status = normalizeScalars((cell.whole.kind && statusOf(cell.whole.kind)) ?? {}, status);
    },
  };
}
