import { MAX_VALUE_DEPTH } from "../values/index.ts";
import { fragments } from "./fragments.ts";
import { Linker, type SchemaProblem } from "./linker.ts";
import type { Provenance } from "./provenance.ts";
import type { Schema } from "./schema.ts";

export interface LinkOptions extends Provenance {
  /** The shape called "Name", "Self.Name" or "Alias.Name". It is not read while linking, so it may still be empty. */
  readonly named?: (reference: string) => Schema | undefined;
  /** An empty object to fill as the root, for shapes that name each other. The caller freezes it. */
  readonly into?: object;
}

export interface Linked {
  readonly schema: Schema;
  readonly problems: SchemaProblem[];
  /** What shows only once every named shape is filled: a pointer to nothing in one, or a loop through several. */
  readonly lateProblems: () => SchemaProblem[];
}

export function linkSchema(raw: unknown, { named, into, ...provenance }: LinkOptions = {}): Linked {
  const schema = (into ?? {}) as Record<string, unknown>;
  const { problems, places, pointersIntoShapes } = new Linker(raw, schema, { provenance, named, fragments });
  for (const node of places.keys()) if (node !== into) Object.freeze(node);
  const loops = (mayRead: (node: Schema) => boolean): SchemaProblem[] => {
    const path = places.get(findLoop(places, mayRead) ?? {});
    const message = "The schema refers to itself, or nests too deeply, without reaching into a property or an item";
    return path === undefined ? [] : [{ path, message, cause: "malformed" }];
  };
  const localLoops = loops((node) => places.has(node));
  return {
    schema,
    problems: [...problems, ...localLoops],
    lateProblems: () => [
      ...pointersIntoShapes.flatMap((resolve) => resolve() ?? []),
      ...(localLoops.length > 0 ? [] : loops(() => true)),
    ],
  };
}

/** A node of the document from which the same value would be judged without end. */
function findLoop(own: ReadonlyMap<Schema, unknown>, mayRead: (node: Schema) => boolean): Schema | undefined {
  /** The longest run of nodes that each finished one applies in place. */
  const heights = new Map<Schema, number>();
  const open = new Set<Schema>();
  const isEndless = (node: Schema): boolean => {
    if (open.has(node) || open.size + (heights.get(node) ?? 0) > MAX_VALUE_DEPTH) return true;
    if (heights.has(node) || !mayRead(node)) return false;
    open.add(node);
    const applied = appliedInPlace(node);
    if (applied.some(isEndless)) return true;
    open.delete(node);
    heights.set(
      node,
      applied.reduce((most, part) => Math.max(most, 1 + (heights.get(part) ?? 0)), 0),
    );
    return false;
  };
  return [...own.keys()].some(isEndless) ? [...open].findLast((node) => own.has(node)) : undefined;
}

const IN_PLACE = new Set(["$ref", "allOf", "anyOf", "oneOf", "not", "if", "then", "else"]);

function appliedInPlace(node: Schema): Schema[] {
  const applied = Object.keys(node).flatMap((keyword) => (IN_PLACE.has(keyword) ? (node[keyword] ?? []) : []));
  return [...(applied as Schema[]), ...Object.values(node.dependencies ?? {})];
}
