import { bind, type Contracts, contractPassage } from "../../contract/index.ts";
import type { Field } from "../../manifest/index.ts";
import {
  contractOf,
  DIRECTIONS,
  type Direction,
  declaresContract,
  kindContract,
  MAPPINGS,
} from "../../meaning/index.ts";
import { annotation } from "../../schema/index.ts";
import { TeloError, type Values } from "../../values/index.ts";
import { configure } from "../configuring/configuration.ts";
import { documentFor, inject, present } from "../configuring/delivery.ts";
import { createContext } from "../controllers/context.ts";
import { loadController, understudy } from "../controllers/controller.ts";
import { ownInstance } from "../controllers/own-instance.ts";
import { Cell, type Instance, type KindLevel, waitingFor } from "../state/index.ts";
import { configurePart, createBody, mappingsOf } from "./bodies.ts";
import { createFunction } from "./functions.ts";
import { createTemplate } from "./templates.ts";

function once<Result>(compute: () => Result): () => Result {
  let known: { result: Result } | undefined;
  return () => {
    known ??= { result: compute() };
    return known.result;
  };
}

function eachDirection<Result>(compute: (direction: Direction) => Result): Record<Direction, Result> {
  return { inputType: compute("inputType"), outputType: compute("outputType") };
}

/**
 * Configures a cell and creates its instance, already bound. Its contracts are resolved at the first call. The cell
 * that a `base:` builds is given those that its child's instance writes, which replace its own.
 * Clauses: contract.errors.unresolvable-timing.
 */
export async function instantiate(cell: Cell, given: Partial<Contracts> = {}): Promise<Instance> {
  configure(cell);
  const contracts = eachDirection((direction) => given[direction] ?? once(() => contractOf(cell, direction)));
  const written = DIRECTIONS.filter((direction) => given[direction] || declaresContract(cell, direction));
  const level = {
    ...cell.scope.moduleInstance.kindNamed(cell.declaration.kindName),
    contracts,
    written,
    unchecked: DIRECTIONS,
  };
  cell.contracts = contracts;
  cell.instance = await createAt(cell, level);
  return cell.instance;
}

async function createAt(cell: Cell, level: KindLevel): Promise<Instance> {
  const { kind } = level;
  if (kind.inheritsController) return inherit(cell, level);
  if (kind.form === "abstract") throw new Error(`${kind.canonical} is abstract, so it has no instances`);
  if (kind.capability === "Telo.Callable") return createFunction(cell, level);

  const instance = await createOwn(cell, level);
  bindLevel(cell, instance, level, level.unchecked);
  return instance;
}

async function createOwn(cell: Cell, level: KindLevel): Promise<Instance> {
  const { kind } = level;
  const presented = present(cell);
  if (kind.isTemplate) return createTemplate(cell, level);
  const document = documentFor(cell, inject(presented) as Values);
  if (kind.isBuiltIn || (kind.capability === "Telo.Type" && !kind.implementation)) return { ...document };

  const { application } = cell;
  if (application.host.rehearsal) return understudy(kind, application.host);
  const controller = await loadController(kind, application.host, cell.label);
  cell.context = createContext(cell, level);
  const isFirst = !application.registered.has(controller);
  application.registered.add(controller);
  if (isFirst) await controller.register?.(cell.context);
  const instance = await controller.create(document, cell.context);
  if (instance === null) throw waitingFor("what its controller needs", false);
  if (typeof instance !== "object") throw new TeloError("ERR_CONTROLLER_INVALID", "its controller created no instance");
  if (cell.declaration.layout.expressions.some(isEvaluatedPerCall) && typeof instance.invoke !== "function") {
    throw new TeloError("ERR_RUNTIME_EVAL_WITHOUT_INVOKE", "it has a field evaluated per call, but no invoke()");
  }
  return ownInstance(instance, controller);
}

function isEvaluatedPerCall({ schema, parent, evaluation }: Field): boolean {
  if (evaluation !== "runtime") return false;
  if (schema && annotation(schema, "x-telo-eval") === "runtime") return true;
  return parent !== undefined && isEvaluatedPerCall(parent);
}

function bindLevel(cell: Cell, instance: Instance, { contracts }: KindLevel, directions: readonly Direction[]): void {
  const bound = eachDirection((one) => (directions.includes(one) ? contracts[one] : () => undefined));
  if (directions.length > 0) bind(instance, contractPassage(cell.label, bound));
}

/**
 * The ancestor's own instance, with this kind's mappings and then its contract bound around the ancestor's.
 * Clauses: contract.base.inheritance.
 */
async function inherit(cell: Cell, level: KindLevel): Promise<Instance> {
  const { kind, definedIn, contracts, unchecked } = level;
  const { base, dispatch } = kind.body;
  const scope = await createBody(cell, level);
  const mapped = DIRECTIONS.filter((direction) => dispatch?.values[MAPPINGS[direction]] !== undefined);

  let instance: Instance;
  const written = level.written.filter((direction) => !mapped.includes(direction));
  if (base) {
    present(cell);
    const parent = new Cell(base, scope, cell);
    instance = await instantiate(parent, Object.fromEntries(written.map((one) => [one, contracts[one]])));
    cell.context = parent.context;
    cell.unverified = parent.unverified;
  } else {
    const parent = definedIn.kindNamed(String(kind.parentName));
    instance = await createAt(cell, {
      ...parent,
      contracts: eachDirection((direction) =>
        mapped.includes(direction) ? once(() => kindContract(parent.kind, direction, cell)) : contracts[direction],
      ),
      written,
      unchecked: [...new Set([...unchecked, ...mapped])],
    });
  }
  if (dispatch) bind(instance, mappingsOf(configurePart(dispatch, scope, cell), level));
  bindLevel(
    cell,
    instance,
    level,
    unchecked.filter((direction) => mapped.includes(direction)),
  );
  return instance;
}
