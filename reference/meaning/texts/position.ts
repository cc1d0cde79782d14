import { conjuncts, type Schema, schemaBelow, validate } from "../../schema/index.ts";
import { childEntries, derived, isRecord, kindOf, type Path } from "../../values/index.ts";
import { fragmentOf, isText, reachOf } from "./marks.ts";

/** The schemas that one value must satisfy, all at once. */
export type SchemaPosition = readonly Schema[];

/** A tag in a manifest, or whatever the kernel holds in its place: not data, or not yet. */
export function isPending(value: unknown): boolean {
  return value !== undefined && kindOf(value) === "opaque";
}

export function holdsPending(value: unknown): boolean {
  return Array.isArray(value) || isRecord(value) ? Object.values(value).some(holdsPending) : isPending(value);
}

export function fitsSoFar(schema: Schema, value: unknown): boolean {
  return validate(schema, value, { standsIn: isPending }).length === 0;
}

function hasMembers(value: unknown, first: string, second: string): boolean {
  return isRecord(value) && first in value && second in value && Object.keys(value).length === 2;
}

export function hasContext(value: unknown): value is { text: unknown; context: unknown } {
  return hasMembers(value, "text", "context");
}

/**
 * The branch that a value takes. What an evaluation produces has not been validated, so it may fit none: it then takes
 * the one that it looks meant for.
 * Clauses: texts.union.text-branch, texts.union.expression, texts.union.overlap.
 */
function branchFor(union: readonly Schema[], value: unknown): Schema | undefined {
  // A reference slot admits anything, and a reference never comes this far.
  const data = union.filter((branch) => !conjuncts(branch).some((node) => node["x-telo-ref"]));
  const fitting = data.filter((branch) => fitsSoFar(branch, value));
  const looksLikeText = hasContext(value) || hasMembers(value, "plural", "cases");
  return (
    fitting.find(isText) ??
    fitting.find((branch) => reachOf(branch).any) ??
    fitting[0] ??
    (looksLikeText ? data.find(isText) : undefined) ??
    data.find((branch) => !fragmentOf(branch) && reachOf(branch).any)
  );
}

/** Every node that describes a value, once the value has decided each union and condition. */
export function nodesFor(position: SchemaPosition, value: unknown): Schema[] {
  const nodes = new Set(position.flatMap(conjuncts));
  for (const node of nodes) {
    if (fragmentOf(node)) continue;
    const chosen = [node.anyOf, node.oneOf].map((union) => union && branchFor(union, value));
    if (node.if) chosen.push(fitsSoFar(node.if, value) ? node.then : node.else);
    for (const branch of chosen) if (branch) for (const part of conjuncts(branch)) nodes.add(part);
  }
  return [...nodes];
}

/** What a node itself says of members and items, so that looking one up enters no branch. */
const containerOf: (node: Schema) => Schema = derived((node) => {
  const { properties, patternProperties, additionalProperties, items, additionalItems } = node;
  return { properties, patternProperties, additionalProperties, items, additionalItems };
});

export function positionBelow(nodes: readonly Schema[], key: string | number): SchemaPosition {
  return nodes.flatMap<Schema>((node) => schemaBelow(containerOf(node), key) ?? []);
}

/** The path of each pending part of the value at a path. */
export function pendingPaths(value: unknown, path: Path): Path[] {
  if (!holdsPending(value)) return [];
  if (isPending(value)) return [path];
  return childEntries(value).flatMap(([key, part]) => pendingPaths(part, [...path, key]));
}
