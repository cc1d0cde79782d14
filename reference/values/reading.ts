import { isRecord, setOwn } from "./kinds.ts";
import { type Path, valueAt } from "./paths.ts";

// These read whatever was written and judge none of it: a part of the wrong shape is read as absent.

export type Values = Readonly<Record<string, unknown>>;

const NOTHING: Values = Object.freeze({});

export function recordOf(value: unknown): Values {
  return isRecord(value) ? value : NOTHING;
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** One text or a list of them, as a list. */
export function textsOf(value: unknown): string[] {
  return (Array.isArray(value) ? value : [value]).filter((item) => typeof item === "string");
}

/** The items of a list with their indexes, or the members of a record with their keys. Anything else has none. */
export function childEntries(tree: unknown): [key: string | number, child: unknown][] {
  return Array.isArray(tree) ? [...tree.entries()] : Object.entries(recordOf(tree));
}

/** A copy of a tree with one node replaced, or removed where `next` is undefined. It shares all that is off the path. */
export function replaceAt(tree: unknown, path: Path, next: unknown): unknown {
  if (valueAt(tree, path) === next) return tree;
  const [key, ...rest] = path;
  if (key === undefined) return next;
  const child = replaceAt(valueAt(tree, [key]), rest, next);
  if (Array.isArray(tree)) return tree.with(Number(key), child ?? null);
  const copy = { ...recordOf(tree), [key]: child };
  if (child === undefined) delete copy[key];
  return copy;
}

/** A copy of a list or a record with each child passed through a function. Anything else comes back as it is. */
export function mapChildren(tree: unknown, change: (child: unknown, key: string | number) => unknown): unknown {
  if (Array.isArray(tree)) return tree.map(change);
  if (!isRecord(tree)) return tree;
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(tree)) setOwn(copy, key, change(tree[key], key));
  return copy;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
}
