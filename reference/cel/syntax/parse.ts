import { type ASTNode, Environment, ParseError } from "@marcbachmann/cel-js";
import { Uint } from "../../values/index.ts";
import { MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_LENGTH, SyntaxFault, TOO_DEEP } from "../common/index.ts";
import { mask } from "./mask.ts";
import type { ComprehensionMacro, Name, Node, SourceRange } from "./tree.ts";

const MACRO_ARITIES = new Map<string, readonly number[]>([
  ["all", [2]],
  ["exists", [2]],
  ["exists_one", [2]],
  ["filter", [2]],
  ["map", [2, 3]],
]);

const MOST_ITEMS = MAX_EXPRESSION_LENGTH;
const GRAMMAR = new Environment({
  enableOptionalTypes: true,
  homogeneousAggregateLiterals: false,
  limits: {
    maxDepth: MAX_EXPRESSION_DEPTH,
    maxListElements: MOST_ITEMS,
    maxMapEntries: MOST_ITEMS,
    maxCallArguments: MOST_ITEMS,
  },
});

function parseWithLibrary(text: string, base: number): ASTNode {
  try {
    return GRAMMAR.parse(text).ast;
  } catch (error) {
    // The parser does not count a run of unary operators as nesting, so a long one exhausts the stack.
    if (!(error instanceof ParseError)) throw new SyntaxFault(TOO_DEEP, base);
    const message = error.code === "limit_exceeded" ? TOO_DEEP : error.summary;
    throw new SyntaxFault(message, base + (error.range?.start ?? 0));
  }
}

/**
 * Parses `source`, which starts at `base` in the text that spans refer to. Throws only a `SyntaxFault`.
 * Clauses: functions.resolve.plain-receiver, functions.resolve.on-the-tree.
 */
export function parseTree(source: string, moduleNames: ReadonlySet<string>, base = 0): Node {
  if (source.length > MAX_EXPRESSION_LENGTH) {
    throw new SyntaxFault(`the expression is longer than ${MAX_EXPRESSION_LENGTH} characters`, base);
  }
  const { text, literals } = mask(source, (literal, offset) => parseWithLibrary(literal, base + offset).args);
  return new TreeBuilder(source, base, literals, moduleNames).build(parseWithLibrary(text, base));
}

/** Turns the library's tree into ours, telling module calls and macros from other calls. */
class TreeBuilder {
  readonly #source: string;
  readonly #base: number;
  readonly #literals: ReadonlyMap<number, unknown>;
  readonly #moduleNames: ReadonlySet<string>;
  readonly #bound: string[] = [];
  #depth = 0;

  constructor(source: string, base: number, literals: ReadonlyMap<number, unknown>, moduleNames: ReadonlySet<string>) {
    this.#source = source;
    this.#base = base;
    this.#literals = literals;
    this.#moduleNames = moduleNames;
  }

  readonly build = (ast: ASTNode): Node => {
    const span = { start: this.#base + ast.start, end: this.#base + ast.end };
    if (++this.#depth > MAX_EXPRESSION_DEPTH) throw new SyntaxFault(TOO_DEEP, span.start);
    const node = this.#convert(ast, span);
    this.#depth--;
    return node;
  };

  #convert(ast: ASTNode, span: SourceRange): Node {
    const { build } = this;
    switch (ast.op) {
      case "value":
        return literal(this.#literals.get(ast.start) ?? ast.args, span);
      case "id": {
        const name = this.#nameAt(ast.start).text;
        const scope = this.#bound.includes(name) ? "bound" : this.#moduleNames.has(name) ? "module" : "free";
        return { kind: "identifier", name, scope, ...span };
      }
      case ".":
      case ".?": {
        const field = this.#nameAt(ast.args[0].end);
        return { kind: "select", target: build(ast.args[0]), field, optional: ast.op === ".?", ...span };
      }
      case "[]":
      case "[?]":
        return {
          kind: "index",
          target: build(ast.args[0]),
          index: build(ast.args[1]),
          optional: ast.op === "[?]",
          ...span,
        };
      case "list":
        return { kind: "list", items: ast.args.map(build), ...span };
      case "map":
        return { kind: "map", entries: ast.args.map(([key, value]) => [build(key), build(value)]), ...span };
      case "!_":
        return { kind: "unary", operator: "!", operand: build(ast.args), ...span };
      case "-_": {
        const value = ast.args.op === "value" ? (this.#literals.get(ast.args.start) ?? ast.args.args) : undefined;
        if (typeof value === "bigint" || typeof value === "number") return literal(-value, span);
        return { kind: "unary", operator: "-", operand: build(ast.args), ...span };
      }
      case "?:": {
        const [condition, whenTrue, whenFalse] = ast.args;
        return {
          kind: "conditional",
          condition: build(condition),
          whenTrue: build(whenTrue),
          whenFalse: build(whenFalse),
          ...span,
        };
      }
      case "call":
        return this.#call(this.#nameAt(ast.start), ast.args[1].map(build), span);
      case "rcall":
        return this.#methodCall(ast.args[1], ast.args[2], span);
      default:
        return { kind: "binary", operator: ast.op, left: build(ast.args[0]), right: build(ast.args[1]), ...span };
    }
  }

  #call(name: Name, args: Node[], span: SourceRange): Node {
    if (name.text !== "has") return { kind: "call", name, method: false, args, ...span };
    const [member] = args;
    if (args.length !== 1 || member?.kind !== "select") {
      throw new SyntaxFault("has() takes one field selection, such as has(a.b)", span.start);
    }
    return { kind: "has", target: member.target, field: member.field, ...span };
  }

  #methodCall(receiver: ASTNode, args: ASTNode[], span: SourceRange): Node {
    const name = this.#nameAt(receiver.end);
    const owner = receiver.op === "id" ? this.#nameAt(receiver.start).text : undefined;
    const qualified = `${owner}.${name.text}`;
    if (owner !== undefined && this.#moduleNames.has(owner)) {
      const call = {
        name: qualified,
        receiver: owner,
        function: name.text,
        args: args.map(this.build),
        offset: span.start,
      };
      return { kind: "moduleCall", call, ...span };
    }
    if (/^optional\.(of|ofNonZeroValue|none)$/.test(qualified)) {
      return this.#call({ text: qualified, start: span.start, end: name.end }, args.map(this.build), span);
    }
    const [first, second, third] = args;
    if (first && second && third && args.length === 3 && qualified === "cel.bind") {
      const variable = this.#variable(first, qualified);
      return { kind: "bind", variable, value: this.build(second), body: this.#buildWith(variable, third), ...span };
    }
    if (first && second && MACRO_ARITIES.get(name.text)?.includes(args.length)) {
      const macro = name.text as ComprehensionMacro;
      const variable = this.#variable(first, macro);
      const range = this.build(receiver);
      const bodies = args.slice(1).map((body) => this.#buildWith(variable, body));
      const transform = macro === "map" ? bodies.pop() : undefined;
      return { kind: "comprehension", macro, range, variable, predicate: bodies[0], transform, ...span };
    }
    if (qualified === "cel.bind" || MACRO_ARITIES.has(name.text)) {
      throw new SyntaxFault(`the ${name.text}() macro does not take ${args.length} argument(s)`, name.start);
    }
    return { kind: "call", name, method: true, args: [receiver, ...args].map(this.build), ...span };
  }

  #variable(ast: ASTNode, macro: string): Name {
    if (ast.op === "id") return this.#nameAt(ast.start);
    throw new SyntaxFault(`the first argument of ${macro}() must be a plain name`, this.#base + ast.start);
  }

  #buildWith(variable: Name, ast: ASTNode): Node {
    this.#bound.push(variable.text);
    const node = this.build(ast);
    this.#bound.pop();
    return node;
  }

  /** The next name at or after `offset`, read from the source because the parser saw a stand-in. */
  #nameAt(offset: number): Name {
    // What stands between a receiver's last token and its member's name, and then that name.
    const member = /((?:[\s).?]|\/\/.*)*)(\w+|`[^`]*`)/y;
    member.lastIndex = offset;
    const [, gap = "", written = ""] = member.exec(this.#source) ?? [];
    const start = this.#base + offset + gap.length;
    return { text: written.replaceAll("`", ""), start, end: start + written.length };
  }
}

function literal(value: unknown, span: SourceRange): Node {
  if (typeof value === "bigint" && BigInt.asIntN(64, value) !== value) {
    throw new SyntaxFault("the integer does not fit in 64 bits", span.start);
  }
  const unsigned = typeof value === "object" && value !== null && "value" in value;
  return { kind: "literal", value: unsigned ? new Uint(value.value as bigint) : value, ...span };
}
