import { type Configuration, holdsPending } from "../meaning/index.ts";
import { groupBy, mapChildren, type Path } from "../values/index.ts";
import { isComputed } from "./judgement.ts";
import { messagePath, toRecord } from "./text.ts";

/** What to make of the value at a path. */
export type Change = readonly [path: Path, change: (value: unknown) => unknown];

/** Makes all the changes in one pass: the deeper ones first, and those at one path in order. */
export function applyChanges(tree: unknown, changes: readonly Change[], depth = 0): unknown {
  const deeper = changes.filter(([path]) => path.length > depth);
  const byKey = groupBy(deeper, ([path]) => String(path[depth]));
  const inner = (child: unknown, key: string | number): unknown =>
    applyChanges(child, byKey.get(String(key)) ?? [], depth + 1);
  const start = byKey.size === 0 ? tree : mapChildren(tree, inner);
  return changes.reduce((value, [path, change]) => (path.length === depth ? change(value) : value), start);
}

/**
 * Turns each Text that is known whole into its record. A Message stays as it is.
 * Clauses: texts.record.writer-language, texts.record.template-literal, texts.record.computed.
 */
export function recordChanges(configuration: Configuration): Change[] {
  return configuration.sites.texts
    .filter(({ fragment, value }) => fragment === "Text" && !holdsPending(value))
    .map(({ path, value }) => {
      const { module } = configuration.originOf([...path, ...messagePath(value)]);
      return [path, () => toRecord(value, module.lang, isComputed(configuration, path, value))];
    });
}
