import { freezeDeep, freezeSubject, memoize } from "../../values/index.ts";
import { EvaluationFault, mapOfPairs, SyntaxFault } from "../common/index.ts";
import { overloadsOf } from "../functions/table.ts";
import { parseHoles } from "./holes.ts";
import { parseTree } from "./parse.ts";
import { chainOf, childrenOf, type ModuleCall, type Node } from "./tree.ts";

export interface CatalogCall {
  readonly name: string;
  readonly deterministic: boolean;
  readonly hostBacked: boolean;
  readonly offset: number;
}

/** A parsed expression. It is shared between everyone who parses the same source, and frozen. */
export interface Expression {
  readonly source: string;
  readonly parser: ExpressionParser;
  /** Those of the module's names that occur in the source. */
  readonly moduleNames: readonly string[];
  readonly syntaxError?: { readonly message: string; readonly offset: number };
  /** A null literal where there is a syntax error. */
  readonly tree: Node;
  /** In source order, dead branches and macro bodies included. */
  readonly moduleCalls: readonly ModuleCall[];
  readonly catalogCalls: readonly CatalogCall[];
  /** Each longest chain of names that is read from a root, through `.`, `.?` and `has()`. */
  readonly reads: readonly string[][];
  /** Set when the whole expression is names and dots. */
  readonly chain?: string[];
}

type Parser = (source: string, moduleNames: ReadonlySet<string>) => Node;

const REMEMBERED_EXPRESSIONS = 4096;

/** Parses expressions, and owns all that is compiled for them. It never throws: a bad source has a `syntaxError`. */
export class ExpressionParser {
  readonly parseExpression = this.#remembering(parseTree);
  /** The same for text with holes. Offsets count from the start of the text. */
  readonly parseInterpolation = this.#remembering(parseHoles);

  constructor() {
    freezeSubject(this);
  }

  /** Only the module names that occur in a source bear on its parse, so modules share most expressions. */
  #remembering(parse: Parser): (source: string, moduleNames: ReadonlySet<string>) => Expression {
    const parseKey = memoize(REMEMBERED_EXPRESSIONS, (key) => {
      const split = key.indexOf("\n");
      const parsed = describe(key.slice(split + 1), JSON.parse(key.slice(0, split)), parse);
      return freezeSubject({ ...freezeDeep(parsed), parser: this });
    });
    return (source, moduleNames) =>
      parseKey(`${JSON.stringify([...moduleNames].filter((name) => source.includes(name)))}\n${source}`);
  }
}

function describe(source: string, moduleNames: string[], parse: Parser): Omit<Expression, "parser"> {
  try {
    const tree = parse(source, new Set(moduleNames));
    return { source, moduleNames, tree, chain: chainOf(tree), ...survey(tree) };
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error;
    const tree: Node = { kind: "literal", value: null, start: 0, end: source.length };
    const syntaxError = { message: error.message, offset: error.offset };
    return { source, moduleNames, tree, syntaxError, ...survey(tree) };
  }
}

function survey(tree: Node): Pick<Expression, "moduleCalls" | "catalogCalls" | "reads"> {
  const moduleCalls: ModuleCall[] = [];
  const catalogCalls: CatalogCall[] = [];
  const reads: string[][] = [];
  /** Gives the chain that the node ends, for its parent to lengthen. */
  const visit = (node: Node): string[] | undefined => {
    if (node.kind === "identifier" && node.scope === "free") {
      reads.push([node.name]);
      return reads.at(-1);
    }
    if (node.kind === "select" || node.kind === "has") {
      const chain = visit(node.target);
      chain?.push(node.field.text);
      return node.kind === "select" ? chain : undefined;
    }
    if (node.kind === "moduleCall") moduleCalls.push(node.call);
    const [overload] = node.kind === "call" ? overloadsOf(node.name.text, node.method) : [];
    if (node.kind === "call" && overload?.inCatalog) {
      const { name, deterministic, hostBacked } = overload;
      catalogCalls.push({ name, deterministic, hostBacked, offset: node.name.start });
    }
    for (const child of childrenOf(node)) visit(child);
    return undefined;
  };
  visit(tree);
  return { moduleCalls, catalogCalls, reads };
}

/** The value of a node that is written as literals alone. */
export function literalValue(node: Node): { value: unknown } | undefined {
  if (node.kind === "literal") return { value: node.value };
  if (node.kind !== "list" && node.kind !== "map") return undefined;
  const parts = childrenOf(node).map(literalValue);
  if (parts.includes(undefined)) return undefined;
  const values = parts.map((part) => part?.value);
  try {
    return { value: node.kind === "list" ? values : mapOfPairs(values) };
  } catch (error) {
    if (error instanceof EvaluationFault) return undefined;
    throw error;
  }
}
