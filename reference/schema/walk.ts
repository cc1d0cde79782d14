import { derived, isRecord, type Path } from "../values/index.ts";
import { MAP_KEYWORDS, NESTING_KEYWORDS } from "./keywords.ts";
import type { Schema } from "./schema.ts";

type Visit = (node: Schema, path: Path) => unknown;

interface WalkOptions {
  /** Also visit what each `$ref` names, under the segment "$ref". */
  readonly followRefs?: boolean;
}

/** Longer than any in one document. Along a chain of references, a path keeps only its start and its last step. */
const LONGEST_PATH = 128;

/**
 * Visits each node once, parents first and in written order, with its path of keywords (`["properties", "name"]`).
 * A visit that returns false keeps the walk out of that node.
 */
export function walkSchema(schema: Schema, visit: Visit, options: WalkOptions = {}): void {
  const seen = new Set<Schema>();
  const pending: [Schema, Path][] = [[schema, []]];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const [node, path] = next;
    if (seen.has(node)) continue;
    seen.add(node);
    if (visit(node, path) === false) continue;
    const head = path.slice(0, LONGEST_PATH);
    for (const [child, steps] of subschemasOf(node, options).reverse()) pending.push([child, [...head, ...steps]]);
  }
}

export function subschemasOf(node: Schema, { followRefs }: WalkOptions): [Schema, Path][] {
  const children: [Schema, Path][] = [];
  for (const keyword of Object.keys(node)) {
    const isWanted = NESTING_KEYWORDS.has(keyword) || (keyword === "$ref" && followRefs);
    const held = isWanted ? node[keyword] : undefined;
    if (Array.isArray(held)) {
      for (const [index, child] of held.entries()) children.push([child, [keyword, index]]);
    } else if (isRecord(held) && (keyword === "x-telo-type" || MAP_KEYWORDS.includes(keyword))) {
      for (const [name, child] of Object.entries(held)) if (isRecord(child)) children.push([child, [keyword, name]]);
    } else if (isRecord(held)) children.push([held, [keyword]]);
  }
  return children;
}

/** The nodes that a schema writes itself. What it only refers to by name is another document. */
export const ownNodes: (schema: Schema) => ReadonlyMap<Schema, Path> = derived((schema) => nodesOf(schema, {}));

/** The same, and the nodes of all that it refers to. */
export function reachedNodes(schema: Schema): ReadonlyMap<Schema, Path> {
  return nodesOf(schema, { followRefs: true });
}

function nodesOf(schema: Schema, options: WalkOptions): Map<Schema, Path> {
  const nodes = new Map<Schema, Path>();
  walkSchema(schema, (node, path) => nodes.set(node, path), options);
  return nodes;
}
