/**
 * Orders nodes so that each follows those that it points at, and otherwise keeps them as given. `loops` holds each
 * cycle that was met, once. It keeps its own stack, since a chain may be many thousands long.
 */
export function sortByEdges<Node>(
  nodes: readonly Node[],
  edgesOf: (node: Node) => readonly Node[],
): { order: Node[]; loops: Node[][] } {
  const depths = new Map<Node, number | "unseen" | "done">();
  for (const node of nodes) depths.set(node, "unseen");
  const inLoop = new Set<Node>();
  const order: Node[] = [];
  const loops: Node[][] = [];
  const open: Node[] = [];
  const pending: Iterator<Node>[] = [nodes[Symbol.iterator]()];
  for (let edges = pending.at(-1); edges !== undefined; edges = pending.at(-1)) {
    const next = edges.next();
    if (next.done) {
      pending.pop();
      if (open.length === 0) break;
      const node = open.pop() as Node;
      depths.set(node, "done");
      order.push(node);
      continue;
    }
    const depth = depths.get(next.value);
    if (depth === "unseen") {
      depths.set(next.value, open.length);
      open.push(next.value);
      pending.push(edgesOf(next.value)[Symbol.iterator]());
    } else if (typeof depth === "number" && !inLoop.has(next.value)) {
      const loop = open.slice(depth);
      for (const node of loop) inLoop.add(node);
      loops.push(loop);
    }
  }
  return { order, loops };
}
