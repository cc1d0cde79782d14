import { type Expression, evaluate } from "../../cel/index.ts";
import { type Field, lookUpResource } from "../../manifest/index.ts";
import { isReadable } from "../../meaning/index.ts";
import { normalizeScalars } from "../../schema/index.ts";
import { cloneValue, derived, listOf, mapChildren, recordOf, setOwn, type Values } from "../../values/index.ts";
import { Cell, type ModuleInstance, ResolvedRef, type Scope, waitingFor } from "../state/index.ts";
import { addedFields } from "./added-fields.ts";
import { callModuleFunction } from "./module-calls.ts";

/** An expression left for a controller to evaluate. It keeps the scope that wrote it, wherever it is forwarded. */
export class Compiled {
  readonly #field: Field;
  readonly #scope: Scope;

  constructor(field: Field, scope: Scope) {
    this.#field = field;
    this.#scope = scope;
  }

  get field(): Field {
    return this.#field;
  }

  get expression(): Expression {
    return this.#field.expression as Expression;
  }

  evaluate(variables: Values): unknown {
    return evaluateIn(this.#scope.entered(this.#field.block), this.expression, variables);
  }
}

/** What the parts of one evaluation share. */
export interface Expansion {
  /** What some of its expressions produced. */
  readonly produced: Map<unknown, unknown>;
  /** What is judged once they all have. */
  readonly checks: Set<(expansion: Expansion) => void>;
}

/** A part of a configuration that holds an expression, with what is to be done to it once that is evaluated. */
export class Deferred {
  readonly #source: unknown;
  readonly #finish: (value: unknown, expansion: Expansion) => unknown;

  constructor(source: unknown, finish: (value: unknown, expansion: Expansion) => unknown) {
    this.#source = source;
    this.#finish = finish;
  }

  resolve(evaluateAll: (value: unknown) => unknown, expansion: Expansion): unknown {
    return this.#finish(evaluateAll(this.#source), expansion);
  }
}

/** A copy of a value with every expression in it evaluated, and every text that they produce settled. */
export function expand(whole: unknown, variables: Values): unknown {
  let expansion: Expansion | undefined;
  const visit = (value: unknown): unknown => {
    if (value instanceof Compiled) return value.evaluate(variables);
    if (!(value instanceof Deferred)) return Cell.of(value) ? value : mapChildren(value, visit);
    expansion ??= { produced: new Map(), checks: new Set() };
    return value.resolve(visit, expansion);
  };
  const expanded = visit(whole);
  if (expansion) for (const check of expansion.checks) check(expansion);
  return expanded;
}

export function evaluateIn(scope: Scope, expression: Expression, variables: Values = {}): unknown {
  const roots = Object.assign(rootsFor(scope, expression), variables);
  return evaluate(expression, roots, (call, args) => callModuleFunction(scope, call, args));
}

/** A scope's roots. Only what the expression reads is gathered, since a module may be large. */
export function rootsFor(scope: Scope, expression: Expression): Values {
  const { inputs, module } = scope.moduleInstance;
  const roots: Record<string, unknown> = { ...inputs };
  const resources: Record<string, unknown> = {};
  for (const [root, name] of expression.reads) {
    if (root === "module") roots.module ??= cloneValue(module.document.metadata);
    if (root === "self" && scope.self) roots.self ??= selfOf(scope.self);
    if (root !== "resources") continue;
    roots.resources = resources;
    for (const each of name === undefined ? readyNames(scope) : [name]) {
      const cell = scope.find(each);
      if (cell?.state === "waiting") throw waitingFor(each, cell.declaration.home === "import");
      if (cell && isReadable(cell.declaration)) setOwn(resources, each, readingOf(cell));
    }
  }
  return roots;
}

function readyNames(scope: Scope | undefined): string[] {
  if (scope === undefined) return [];
  const ready = [...scope.cells].filter(([, cell]) => cell.state === "ready");
  return [...ready.map(([name]) => name), ...readyNames(scope.outer)];
}

/** What `resources.<name>` reads: a resource's snapshot and status, or the readings that an import exports. */
function readingOf(cell: Cell): unknown {
  const { library, published, status } = cell;
  if (library) return exportedReadings(library);
  const added = addedFields(cell);
  if (status === undefined && added.length === 0) return published;
  return { ...Object.fromEntries(added), ...recordOf(published), ...(status !== undefined && { status }) };
}

/** A library may export thousands of resources, so each is read only when it is asked for. */
const exportedReadings: (library: ModuleInstance) => Values = derived((library) => {
  const reading: Record<string, unknown> = { variables: library.inputs.variables };
  for (const written of listOf(recordOf(library.module.document.exports).resources).map(String)) {
    const { found, through } = lookUpResource(library.module, written);
    const cell = found && new ResolvedRef(found, through, library.scope).find();
    if (!cell || !isReadable(cell.declaration)) continue;
    Object.defineProperty(reading, found.name, { enumerable: true, configurable: true, get: () => readingOf(cell) });
  }
  return reading;
});

/** `self` as a larger expression reads it: scalars as declared, and each reference as its referent's reading. */
function selfOf({ kind, name, values }: Cell): unknown {
  const read = (value: unknown): unknown => {
    if (!(value instanceof ResolvedRef)) return mapChildren(value, read);
    return value.isHeld && !value.isScoped ? readingOf(value.ready()) : value.holder.values;
  };
  return { name, ...recordOf(normalizeScalars(kind?.schema ?? {}, read(values))) };
}
