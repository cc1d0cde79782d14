import { conjuncts, fragments, type Schema } from "../../schema/index.ts";
import { derived } from "../../values/index.ts";

export const VALUES_FOR = "x-telo-text-values-for";
export const DECLARED_VALUES = "x-telo-text-values";
export const CATALOG_SET = "x-telo-text-catalog-set";
export const CONTEXT = "x-telo-text-context";

/** A Text is a Message too, so it comes first. */
const FRAGMENTS = ["Text", "Message", "TextCatalog", "TextRecord"] as const;

export type Fragment = (typeof FRAGMENTS)[number];

/** The fragment that types a node, whatever its value. */
export const fragmentOf: (schema: Schema) => Fragment | undefined = derived((schema) =>
  FRAGMENTS.find((name) => conjuncts(schema).includes(fragments[name])),
);

export function isText(schema: Schema): boolean {
  return fragmentOf(schema) === "Text" || fragmentOf(schema) === "Message";
}

/** The nodes that describe a node's value, or a part of it. A fragment is not looked into. */
export function describingNodes(node: Schema): Schema[] {
  if (fragmentOf(node)) return conjuncts(node).filter((part) => part !== node);
  const { $ref, allOf, anyOf, oneOf, items, additionalItems, additionalProperties } = node;
  const members = [node.properties, node.patternProperties].flatMap((map) => Object.values(map ?? {}));
  return [$ref, allOf, anyOf, oneOf, node.then, node.else, items, additionalItems, additionalProperties, members]
    .flat()
    .filter((part) => typeof part === "object");
}

/** A node and every node beneath it, through references. */
export function nodesUnder(schema: Schema): Set<Schema> {
  const reached = new Set([schema]);
  for (const node of reached) for (const part of describingNodes(node)) reached.add(part);
  return reached;
}

export function marksSet(node: Schema): boolean {
  return node[CATALOG_SET] === true;
}

/** What a schema has at or beneath its root. */
export interface Reach {
  /** A Text or a Message. */
  readonly text: boolean;
  readonly catalog: boolean;
  readonly reference: boolean;
  /** A text, a catalog or a catalog set. */
  readonly any: boolean;
}

export const reachOf: (schema: Schema) => Reach = derived((schema) => {
  const nodes = [...nodesUnder(schema)];
  const text = nodes.some(isText);
  const catalog = nodes.some((node) => fragmentOf(node) === "TextCatalog");
  const any = text || catalog || nodes.some(marksSet);
  return { text, catalog, any, reference: nodes.some((node) => node["x-telo-ref"] !== undefined) };
});
