import { derived, freezeSubject, memoizeWeakly } from "../values/index.ts";
import type { Schema } from "./schema.ts";

function reach(schema: Schema, keywords: readonly ("allOf" | "anyOf" | "oneOf")[]): readonly Schema[] {
  const reached = new Set<Schema>();
  const pending = [schema];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (reached.has(node)) continue;
    reached.add(node);
    for (const keyword of keywords) {
      if (node[keyword] !== undefined) for (const part of node[keyword].toReversed()) pending.push(part);
    }
    if (node.$ref !== undefined) pending.push(node.$ref);
  }
  return [...reached];
}

/** The node and all that it reaches through `$ref` and `allOf`, depth first: a value must satisfy every one. */
export const conjuncts = derived((schema: Schema) => reach(schema, ["allOf"]));

/** The same, and the branches of `anyOf` and `oneOf`: every node that may describe the value. */
export const branches = derived((schema: Schema) => reach(schema, ["oneOf", "anyOf", "allOf"]));

/** The lists of alternatives among the conjuncts: a value takes one branch of each. */
export const unionsOf = derived((schema: Schema): readonly (readonly Schema[])[] =>
  conjuncts(schema).flatMap((node) => [node.anyOf, node.oneOf].filter((union) => union !== undefined)),
);

/** The first value of a keyword among the conjuncts. */
export function annotation(schema: Schema, key: string): unknown {
  return conjuncts(schema).find((node) => node[key] !== undefined)?.[key];
}

/** Joins schemas under a keyword. The same parts always give the same node, so plans are made once and loops end. */
function joiner(keyword: "allOf" | "anyOf"): (parts: readonly Schema[]) => Schema | undefined {
  interface Trie {
    joined?: Schema;
    readonly next: (part: Schema) => Trie;
  }
  const branch = (): Trie => ({ next: memoizeWeakly(branch) });
  const trieOf: (first: Schema) => Trie = derived(branch);
  return (parts) => {
    if (parts.length < 2) return parts[0];
    const distinct = [...new Set(parts)];
    const leaf = distinct.slice(1).reduce((trie, part) => trie.next(part), trieOf(distinct[0] as Schema));
    leaf.joined ??= distinct.length === 1 ? distinct[0] : freezeSubject({ [keyword]: Object.freeze(distinct) });
    return leaf.joined;
  };
}

export const allOf = joiner("allOf");
export const anyOf = joiner("anyOf");
