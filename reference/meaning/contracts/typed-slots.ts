import { type Holder, isTagged, slotOf } from "../../manifest/index.ts";
import {
  conjuncts,
  decodeValue,
  describedMembersOf,
  isCandidate,
  reachedNodes,
  type Schema,
  unionsOf,
  validate,
} from "../../schema/index.ts";
import { childEntries, derived, type Path, type Values, valueAt } from "../../values/index.ts";
import { ANNOTATION, annotatedNodes, type Member, membersNamed, readLocation, typesAt } from "./locations.ts";

/** A value at a configuration slot that carries `x-telo-value-schema-from`, and what its location reaches. */
export interface TypedSlot {
  readonly path: Path;
  readonly types: Schema;
}

function memberName({ levels, path: down }: Member, values: Values, path: Path): unknown {
  const start = path.slice(0, path.length - levels);
  return down === "key" ? start.at(-1) : valueAt(values, [...start, ...down]);
}

const reachesAnnotation = derived((schema: Schema) =>
  [...reachedNodes(schema).keys()].some((node) => ANNOTATION in node),
);

function admits(schema: Schema, value: unknown): boolean {
  return validate(schema, decodeValue(schema, value).value, { standsIn: isTagged }).length === 0;
}

/** Clauses: contract.typed.slot.no-dispatch. */
export function typedSlots(holder: Holder, values: Values): TypedSlot[] {
  const visit = (value: unknown, schema: Schema | undefined, path: Path, open: readonly Schema[] = []): TypedSlot[] => {
    if (schema === undefined || slotOf(schema) || open.includes(schema)) return [];
    const types = conjuncts(schema).flatMap((node) => {
      const location = readLocation(node[ANNOTATION]);
      const reached = location ? typesAt(holder, location.segments) : [];
      if (location?.member === undefined) return reached;
      const name = memberName(location.member, values, path);
      return typeof name === "string" ? membersNamed(reached, name) : [];
    });
    const { item, property } = describedMembersOf(schema);
    return [
      ...(types.length > 0 ? [{ path, types: { allOf: types } }] : []),
      ...unionsOf(schema).flatMap((union) => inBranchTaken(value, union, path, [...open, schema])),
      ...[...childEntries(value)].flatMap(([key, child]) =>
        visit(child, typeof key === "number" ? item(key) : property(key), [...path, key]),
      ),
    ];
  };

  // A branch's annotations bind only a value that takes that branch: the first that it fits, types and all.
  const known = new Map<string, Map<unknown, TypedSlot[]>>();
  const inBranchTaken = (value: unknown, union: readonly Schema[], path: Path, open: Schema[]): TypedSlot[] => {
    if (!union.some(reachesAnnotation)) return [];
    if (isTagged(value)) {
      const typed = (branch: Schema): Schema[] => visit(value, branch, path, open).map(({ types }) => types);
      return [{ path, types: { anyOf: union.map((branch) => ({ allOf: [branch, ...typed(branch)] })) } }];
    }
    const here = known.get(JSON.stringify(path)) ?? new Map<unknown, TypedSlot[]>();
    known.set(JSON.stringify(path), here);
    if (!here.has(union)) {
      const candidates = union.filter((branch) => isCandidate(branch, value, isTagged));
      const admitting = candidates.length > 1 ? candidates.filter((branch) => admits(branch, value)) : candidates;
      const ways = admitting.map((branch) => visit(value, branch, path, open));
      const holds = (slot: TypedSlot): boolean => admits(slot.types, valueAt(values, slot.path));
      here.set(union, ways.find((slots) => slots.every(holds)) ?? ways[0] ?? []);
    }
    return here.get(union) ?? [];
  };
  return holder.kind && annotatedNodes(holder.kind.schema).length > 0 ? visit(values, holder.kind.schema, []) : [];
}
