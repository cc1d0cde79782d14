/** Where a node stands in its expression's source, in UTF-16 units. */
export interface SourceRange {
  readonly start: number;
  readonly end: number;
}

/** A name as written, with its place. */
export interface Name extends SourceRange {
  readonly text: string;
}

export type UnaryOperator = "!" | "-";
export type BinaryOperator = "||" | "&&" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "+" | "-" | "*" | "/" | "%";
export type ComprehensionMacro = "all" | "exists" | "exists_one" | "map" | "filter";

/** `Alias.fn(…)`: a receiver-style call on one of the module's names. */
export interface ModuleCall {
  /** The qualified name as written. */
  readonly name: string;
  readonly receiver: string;
  readonly function: string;
  readonly args: readonly Node[];
  readonly offset: number;
}

interface Forms {
  literal: { value: unknown };
  /** `free` is a root, `bound` a macro's variable, and `module` a module name, which never has a value. */
  identifier: { name: string; scope: "free" | "bound" | "module" };
  select: { target: Node; field: Name; optional: boolean };
  index: { target: Node; index: Node; optional: boolean };
  has: { target: Node; field: Name };
  list: { items: readonly Node[] };
  map: { entries: readonly (readonly [key: Node, value: Node])[] };
  unary: { operator: UnaryOperator; operand: Node };
  binary: { operator: BinaryOperator; left: Node; right: Node };
  conditional: { condition: Node; whenTrue: Node; whenFalse: Node };
  /** A method's receiver is its first argument. */
  call: { name: Name; method: boolean; args: readonly Node[] };
  moduleCall: { call: ModuleCall };
  /** Only `map` has a `transform`, and only `map` may lack a `predicate`. */
  comprehension: { macro: ComprehensionMacro; range: Node; variable: Name; predicate?: Node; transform?: Node };
  bind: { variable: Name; value: Node; body: Node };
  interpolation: { parts: readonly Node[] };
}

export type NodeOf<Kind extends keyof Forms> = SourceRange & { readonly kind: Kind } & Readonly<Forms[Kind]>;
export type Node = { [Kind in keyof Forms]: NodeOf<Kind> }[keyof Forms];

/** A node's direct children, in source order. */
export function childrenOf(node: Node): readonly Node[] {
  switch (node.kind) {
    case "literal":
    case "identifier":
      return [];
    case "select":
    case "has":
      return [node.target];
    case "index":
      return [node.target, node.index];
    case "list":
      return node.items;
    case "map":
      return node.entries.flat();
    case "unary":
      return [node.operand];
    case "binary":
      return [node.left, node.right];
    case "conditional":
      return [node.condition, node.whenTrue, node.whenFalse];
    case "call":
      return node.args;
    case "moduleCall":
      return node.call.args;
    case "comprehension":
      return [node.range, node.predicate, node.transform].filter((child) => child !== undefined);
    case "bind":
      return [node.value, node.body];
    case "interpolation":
      return node.parts;
  }
}

/** The names of a node that is a root followed by plain dots alone. */
export function chainOf(node: Node): string[] | undefined {
  if (node.kind === "identifier") return node.scope === "free" ? [node.name] : undefined;
  if (node.kind !== "select" || node.optional) return undefined;
  const chain = chainOf(node.target);
  chain?.push(node.field.text);
  return chain;
}
