// All that is left out of the count. docs/mutation.md lists the same, with the reasons.

export const UNREACHABLE_FILES: readonly string[] = [
  // It serves `telo-conform functions`, which is no step of the protocol.
  "reference/functions/listing.ts",
  // The reference's own bounds on the depth and number of calls, which no clause asks of a runtime.
  "reference/functions/limits.ts",
];

/** As much of a Babel node as is read here. */
interface Node {
  readonly type: string;
  readonly name?: string;
  readonly value?: unknown;
  readonly key?: Node;
  readonly id?: Node;
  readonly callee?: Node;
  readonly property?: Node;
  readonly quasis?: readonly { value: { raw: string } }[];
}

const WORDING = "Message wording";
const POSITION = "The key or column that a diagnostic points at";
const BY_NAME: ReadonlyMap<string | undefined, string> = new Map([
  ["clauses", "A list of clause ids"],
  ["message", WORDING],
  ["suggestion", WORDING],
  ["place", POSITION],
  ["placeOf", POSITION],
  ["inExpression", POSITION],
  ["isKey", POSITION],
]);
/** The functions that make a diagnostic's place from some keys. */
const PLACE_MAKERS: readonly unknown[] = ["at", "within"];

const PROSE = /[ ']/;

/** No code, key or path holds a space or a quotation mark, so a text that does is prose. */
function isProse({ type, value, quasis }: Node): boolean {
  if (type === "StringLiteral") return PROSE.test(String(value));
  return type === "TemplateLiteral" && quasis?.some((part) => PROSE.test(part.value.raw)) === true;
}

/** Why the mutants in a piece of code are not counted, if they are not. */
export function reasonToExclude(path: object): string | undefined {
  const { node, parent } = path as { node: Node; parent: Node };
  if (node.type === "ObjectProperty") return BY_NAME.get(node.key?.name);
  if (node.type === "VariableDeclarator") return BY_NAME.get(node.id?.name);
  if (node.id?.name === "describeText") return WORDING;
  const maker = (parent.callee?.property ?? parent.callee)?.name;
  if (node.type === "StringLiteral" && PLACE_MAKERS.includes(maker)) return POSITION;
  return isProse(node) ? WORDING : undefined;
}
