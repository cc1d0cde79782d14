import type { Kind, Place } from "../manifest/index.ts";
import { ownNodes, type Schema, walkSchema } from "../schema/index.ts";
import { derived } from "../values/index.ts";

/** Every node of the schema that a kind itself writes, with its place. */
export const placedNodes: (kind: Kind) => ReadonlyMap<Schema, Place> = derived(
  (kind) => new Map([...ownNodes(kind.ownSchema.schema)].map(([node, path]) => [node, kind.at("schema", ...path)])),
);

/** The nodes that it inherits, each at its own place if that is in the same module, and otherwise at `extends`. */
export function inheritedNodes(kind: Kind): ReadonlyMap<Schema, Place> {
  const nodes = new Map<Schema, Place>();
  walkSchema(kind.schema, (node) => {
    const writer = kind.chain.find((one) => placedNodes(one).has(node));
    if (writer === undefined || writer === kind) return;
    nodes.set(node, writer.module === kind.module ? (placedNodes(writer).get(node) as Place) : kind.at("extends"));
  });
  return nodes;
}
