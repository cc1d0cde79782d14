import type { Schema } from "../../schema/index.ts";
import { namesType, nearest, typeNameOf } from "../common/index.ts";
import { CONVERTIBLE_TO_STRING } from "../functions/conversions.ts";
import type { Expression } from "../syntax/expression.ts";
import { chainOf, type ModuleCall, type Name, type Node, type NodeOf } from "../syntax/tree.ts";
import { typeCall, typeOperator } from "./calls.ts";
import { provenNotNull } from "./guards.ts";
import { type ExpressionIssue, issueCollector, type Report } from "./issues.ts";
import { itemType, mapLiteralType, typeAccess } from "./members.ts";
import {
  alternatives,
  DYN,
  describeType,
  heldBy,
  isNullable,
  listType,
  mayBe,
  schemaNamed,
  union,
  withoutNull,
} from "./types.ts";

export interface TypingScope {
  /** The type of a root, or undefined where no root has that name. */
  readonly roots: (name: string) => Schema | undefined;
  /** For suggestions. */
  readonly rootNames?: () => string[];
  /** The result of a module call. It is asked once a call, and judges the arguments itself. */
  readonly call: (call: ModuleCall, argumentTypes: Schema[]) => Schema;
}

/** The type of an expression, with `{}` for dyn, and what is certainly wrong with it. */
export function typeExpression(
  expression: Expression,
  scope: TypingScope,
): { type: Schema; issues: ExpressionIssue[] } {
  const { issues, report } = issueCollector();
  const { syntaxError, tree } = expression;
  const type = syntaxError
    ? report("CEL_SYNTAX_ERROR", syntaxError.message, { start: syntaxError.offset, end: syntaxError.offset + 1 })
    : new Typer(expression, scope, report).type(tree, { variables: new Map(), notNull: new Set() });
  return { type: exposed(type), issues };
}

/** Outside an expression an optional is its value or null. */
function exposed(type: Schema): Schema {
  const branches = alternatives(type);
  if (!branches.some(heldBy)) return type;
  return union([...branches.map((branch) => heldBy(branch) ?? branch), schemaNamed("null")]);
}

/** What is known at one node. */
interface Context {
  readonly variables: ReadonlyMap<string, { readonly type: Schema; readonly place: string }>;
  readonly notNull: ReadonlySet<string>;
}

class Typer {
  readonly #expression: Expression;
  readonly #scope: TypingScope;
  readonly #report: Report;
  /** What a filter proved of each item that it kept, for a later macro over its result. */
  readonly #filtered = new Map<Schema, { place: string; notNull: ReadonlySet<string> }>();

  constructor(expression: Expression, scope: TypingScope, report: Report) {
    this.#expression = expression;
    this.#scope = scope;
    this.#report = report;
  }

  type(node: Node, context: Context): Schema {
    const declared = this.#declared(node, context);
    return context.notNull.size > 0 && context.notNull.has(this.#placeOf(node, context))
      ? withoutNull(declared)
      : declared;
  }

  #declared(node: Node, context: Context): Schema {
    const type = (child: Node): Schema => this.type(child, context);
    switch (node.kind) {
      case "literal":
        return schemaNamed(typeNameOf(node.value));
      case "identifier":
        return context.variables.get(node.name)?.type ?? this.#root(node);
      case "select":
        if (namesType(chainOf(node)?.join(".") ?? "")) return schemaNamed("type");
        return typeAccess(node, type(node.target), schemaNamed("string"), this.#report);
      case "index":
        return typeAccess(node, type(node.target), type(node.index), this.#report);
      case "has":
        typeAccess(node, type(node.target), schemaNamed("string"), this.#report);
        return schemaNamed("bool");
      case "list":
        return listType(union(node.items.map(type)));
      case "map":
        return mapLiteralType(
          node.entries.map(([key, value]) => [key, type(key), type(value)]),
          this.#report,
        );
      case "unary":
        return typeOperator(node, [type(node.operand)], this.#report);
      case "binary": {
        const { operator, left, right } = node;
        const guarded =
          operator === "&&" || operator === "||" ? this.#assume(left, operator === "&&", context) : context;
        return typeOperator(node, [type(left), this.type(right, guarded)], this.#report);
      }
      case "conditional":
        this.#predicate(node.condition, context);
        return union([
          this.type(node.whenTrue, this.#assume(node.condition, true, context)),
          this.type(node.whenFalse, this.#assume(node.condition, false, context)),
        ]);
      case "call":
        return this.#call(node, context);
      case "moduleCall":
        return this.#scope.call(node.call, node.call.args.map(type).map(exposed));
      case "bind":
        return this.type(
          node.body,
          this.#bind(node.variable, type(node.value), context, this.#placeOf(node.value, context)),
        );
      case "comprehension":
        return this.#comprehension(node, context);
      case "interpolation":
        for (const part of node.parts) this.#hole(part, type(part));
        return schemaNamed("string");
    }
  }

  #root(node: NodeOf<"identifier">): Schema {
    const { name } = node;
    if (node.scope === "module") {
      const message = `'${name}' names a module, whose functions can only be called`;
      return this.#report("CEL_UNKNOWN_IDENTIFIER", message, node);
    }
    const type = this.#scope.roots(name) ?? (namesType(name) ? schemaNamed("type") : undefined);
    if (type) return type;
    const suggestion = nearest(name, this.#scope.rootNames?.() ?? []);
    return this.#report("CEL_UNKNOWN_IDENTIFIER", `'${name}' is not in scope here`, node, suggestion);
  }

  #call(node: NodeOf<"call">, context: Context): Schema {
    const [receiver] = node.args;
    // In `Alais.fn(x)` neither name is known, and the mistake is one.
    const stray =
      node.method && receiver?.kind === "identifier" && receiver.scope === "free" && !this.#scope.roots(receiver.name);
    const args = node.args.map((arg) => this.type(arg, context));
    return stray ? DYN : typeCall(node, args, this.#report);
  }

  #predicate(node: Node, context: Context): void {
    const type = this.type(node, context);
    if (!mayBe(type, "bool"))
      this.#report("CEL_TYPE_ERROR", `A condition must be a bool, not ${describeType(type)}`, node);
  }

  #hole(node: Node, type: Schema): void {
    const chain = chainOf(node)?.join(".");
    if (!mayBe(type, CONVERTIBLE_TO_STRING)) {
      this.#report("INTERPOLATION_HOLE_NOT_CONVERTIBLE", `A hole of type ${describeType(type)} has no text`, node);
    } else if (chain && isNullable(type)) {
      this.#report("CEL_NULLABLE_ACCESS", `Guard against null, which has no text, before showing ${chain}`, node);
    }
  }

  #comprehension({ macro, range, variable, predicate, transform }: NodeOf<"comprehension">, outer: Context): Schema {
    const whole = this.type(range, outer);
    if (!mayBe(whole, "list|map")) {
      this.#report("CEL_TYPE_ERROR", `${macro}() iterates a list or a map, not ${describeType(whole)}`, range);
    }
    const item = mayBe(whole, "map") ? DYN : itemType(whole);
    const { place, notNull } = this.#filtered.get(whole) ?? { place: `#${variable.start}`, notNull: [] };
    let context = this.#bind(variable, item, { ...outer, notNull: new Set([...outer.notNull, ...notNull]) }, place);
    if (predicate) {
      this.#predicate(predicate, context);
      context = this.#assume(predicate, true, context);
    }
    if (transform) return listType(this.type(transform, context));
    if (macro !== "filter") return schemaNamed("bool");
    const kept = listType(context.notNull.has(place) ? withoutNull(item) : item);
    this.#filtered.set(kept, { place, notNull: context.notNull });
    return kept;
  }

  #bind(variable: Name, type: Schema, context: Context, place: string): Context {
    if (this.#expression.moduleNames.includes(variable.text)) {
      this.#report("BINDING_NAME_RESERVED", `'${variable.text}' names a module, so no variable may take it`, variable);
    }
    return { ...context, variables: new Map(context.variables).set(variable.text, { type, place }) };
  }

  #assume(condition: Node, outcome: boolean, context: Context): Context {
    const proven = provenNotNull(condition, outcome, (node) => this.#placeOf(node, context));
    return proven.length === 0 ? context : { ...context, notNull: new Set([...context.notNull, ...proven]) };
  }

  /** A macro's variable is the place it was bound to, so a guard neither leaks into it nor is lost on the way. */
  #placeOf(node: Node, context: Context): string {
    const written = ({ start, end }: Node): string => this.#expression.source.slice(start, end);
    if (node.kind === "identifier") return context.variables.get(node.name)?.place ?? node.name;
    if (node.kind !== "select" && node.kind !== "index") return written(node);
    const target = this.#placeOf(node.target, context);
    if (node.kind === "select") return `${target}.${node.field.text}`;
    return node.index.kind === "literal" ? `${target}.${node.index.value}` : `${target}[${written(node.index)}]`;
  }
}
