import { cloneValue } from "../../values/index.ts";
import { fail, mapOfPairs, Optional } from "../common/index.ts";
import type { Compilations } from "../functions/compilations.ts";
import { dispatcher } from "../functions/table.ts";
import { chainOf, childrenOf, type Node, type NodeOf } from "../syntax/tree.ts";
import { type Activation, type Engine, type Expr, OPERATION, type Operation } from "./engine.ts";
import { callModule, has, index, interpolate, itemsOf, readChain, select, unwrap } from "./operations.ts";

export type Plan = (activation: Activation) => unknown;

/**
 * The engine runs operators, conditionals and the loops of macros. Reads, calls and literals are our own operations,
 * and a subtree made only of those is a plan already: it never meets the engine, and no value of it is converted.
 */
type Lowered = Expr | Plan;

const expr = (kind: string, value: object): Expr => ({ id: 0n, exprKind: { case: kind, value } });
const constant = (kind: string, value: unknown): Expr => expr("constExpr", { constantKind: { case: kind, value } });
const identifier = (name: string): Expr => expr("identExpr", { name });
const list = (elements: Expr[]): Expr => expr("listExpr", { elements, optionalIndices: [] });
const bool = (value: boolean): Expr => constant("boolValue", value);

const ACCUMULATOR = "@accumulator";
const RECEIVER = "@receiver";

export function planTree(tree: Node, engine: Engine): Plan {
  const lowering = new Lowering(engine.compiled);
  const lowered = lowering.lower(tree);
  return typeof lowered === "function" ? lowered : engine.plan(lowered, lowering.operations);
}

function appended([kept, next]: unknown[]): unknown {
  (kept as unknown[]).push(next);
  return kept;
}

class Lowering {
  readonly operations: Operation[] = [];
  readonly #compiled: Compilations;

  constructor(compiled: Compilations) {
    this.#compiled = compiled;
  }

  readonly lower = (node: Node): Lowered => {
    const chain = chainOf(node);
    if (chain) return this.#operate(readChain(chain), []);
    const children = (): Lowered[] => childrenOf(node).map(this.lower);
    switch (node.kind) {
      case "literal":
        return () => cloneValue(node.value);
      case "identifier":
        return node.scope === "bound" ? identifier(node.name) : () => fail(`${node.name} names a module, not a value`);
      case "select":
        return this.#operate(([target]) => select(target, node.field.text, node.optional), children());
      case "index":
        return this.#operate(([target, key]) => index(target, key, node.optional), children());
      case "has":
        return this.#operate(([target]) => has(target, node.field.text), children());
      case "list":
        return this.#operate((items) => items, children());
      case "map":
        return this.#operate(mapOfPairs, children());
      case "interpolation":
        return this.#operate(interpolate(node, this.#compiled), children());
      case "moduleCall":
        return this.#operate(callModule(node.call), children());
      case "call":
        return this.#function(node, children());
      case "unary":
        return this.#call(`${node.operator}_`, children());
      case "binary":
        return this.#call(node.operator === "in" ? "@in" : `_${node.operator}_`, children());
      case "conditional":
        return this.#call("_?_:_", children());
      case "bind":
        return this.#bind(node.variable.text, this.lower(node.value), this.lower(node.body));
      case "comprehension":
        return this.#comprehension(node);
    }
  };

  #operate(operation: Operation, args: Lowered[]): Lowered {
    if (!args.every((arg) => typeof arg === "function")) return this.#operation(operation, args);
    return (activation) => {
      const values = args.map((arg) => arg(activation));
      return operation(values, activation);
    };
  }

  #operation(operation: Operation, args: Lowered[]): Expr {
    const number = constant("int64Value", BigInt(this.operations.length));
    this.operations.push(operation);
    return this.#call(OPERATION, [number, list(args.map(this.#toExpr))]);
  }

  readonly #toExpr = (lowered: Lowered): Expr =>
    typeof lowered === "function" ? this.#operation((_, activation) => lowered(activation), []) : lowered;

  #call(name: string, args: Lowered[]): Expr {
    return expr("callExpr", { function: name, args: args.map(this.#toExpr) });
  }

  #function({ name, method }: NodeOf<"call">, args: Lowered[]): Lowered {
    const run = dispatcher(name.text, method, this.#compiled);
    const [first, ...rest] = args;
    if (!first || !method || (name.text !== "or" && name.text !== "orValue")) return this.#operate(run, args);
    const receiver = identifier(RECEIVER);
    const isFull = this.#operation(([held]) => held instanceof Optional && held.value !== undefined, [receiver]);
    const kept = name.text === "or" ? receiver : this.#operation(([held]) => unwrap(held), [receiver]);
    return this.#bind(RECEIVER, first, this.#call("_?_:_", [isFull, kept, this.#operation(run, [receiver, ...rest])]));
  }

  /** A loop over nothing, whose accumulator is the variable. */
  #bind(name: string, value: Lowered, body: Lowered): Expr {
    return expr("comprehensionExpr", {
      iterVar: "@unused",
      iterRange: list([]),
      accuVar: name,
      accuInit: this.#toExpr(value),
      loopCondition: bool(false),
      loopStep: bool(false),
      result: this.#toExpr(body),
    });
  }

  #comprehension({ macro, range, variable, predicate, transform }: NodeOf<"comprehension">): Expr {
    const accumulator = identifier(ACCUMULATOR);
    const test = predicate ? this.lower(predicate) : bool(true);
    const loop = {
      iterVar: variable.text,
      iterRange: this.#toExpr(this.#operate(([whole]) => itemsOf(whole), [this.lower(range)])),
      accuVar: ACCUMULATOR,
      result: accumulator,
    };
    if (macro === "all" || macro === "exists") {
      const undecided = macro === "all" ? accumulator : this.#call("!_", [accumulator]);
      return expr("comprehensionExpr", {
        ...loop,
        accuInit: bool(macro === "all"),
        loopCondition: this.#call("@not_strictly_false", [undecided]),
        loopStep: this.#call(macro === "all" ? "_&&_" : "_||_", [accumulator, test]),
      });
    }
    // Appending in place keeps the loop linear; `accumulator + [item]` would not.
    const item = transform ? this.lower(transform) : identifier(variable.text);
    const append = this.#operation(appended, [accumulator, item]);
    const collected = expr("comprehensionExpr", {
      ...loop,
      accuInit: this.#toExpr(() => []),
      // True unless the accumulator is an error, which ends the loop.
      loopCondition: this.#operation(() => true, [accumulator]),
      loopStep: this.#call("_?_:_", [test, append, accumulator]),
    });
    return macro === "exists_one"
      ? this.#operation(([kept]) => (kept as unknown[]).length === 1, [collected])
      : collected;
  }
}
