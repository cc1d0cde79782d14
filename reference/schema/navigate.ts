import { derived, getOwn, memoize, type Path } from "../values/index.ts";
import { allOf, anyOf, branches, conjuncts, unionsOf } from "./compose.ts";
import { patternsOf } from "./pattern.ts";
import type { Schema } from "./schema.ts";
import { hasType, typesOf } from "./types.ts";

/** What one node says of a member or an item: the schemas that it must satisfy, or false where it is forbidden. */
type Verdict = readonly Schema[] | false;

function ownProperty(node: Schema, key: string): Verdict {
  const declared = getOwn(node.properties, key);
  const schemas = declared === undefined ? [] : [declared];
  if (node.patternProperties)
    for (const { matches, schema } of patternsOf(node)) if (matches(key)) schemas.push(schema);
  return schemas.length > 0 ? schemas : others(node.additionalProperties);
}

function ownItem({ items, additionalItems }: Schema, index: number | undefined): Verdict {
  if (!isTuple(items)) return others(items);
  if (index !== undefined) return others(items[index] ?? additionalItems);
  return others(anyOf(additionalItems ? [...items, additionalItems] : items));
}

function others(schema: Schema | false | undefined): Verdict {
  return schema === undefined ? [] : schema && [schema];
}

function isTuple(items: Schema["items"]): items is readonly Schema[] {
  return Array.isArray(items);
}

/** What the conjuncts together say of a member or an item. False forbids it, and undefined leaves it open. */
export type MemberSchema = Schema | false | undefined;

/** Finds the slots of a schema's members and items, at the cost of one look-up each. Unions are not entered. */
export interface MemberSchemas<Found = MemberSchema> {
  readonly property: (key: string) => Found;
  readonly item: (index: number) => Found;
}

function memberFinder<Found>(join: (verdicts: readonly Verdict[]) => Found): (schema: Schema) => MemberSchemas<Found> {
  return derived((schema: Schema) => {
    const nodes = conjuncts(schema);
    const property = (key: string): Found => join(nodes.map((node) => ownProperty(node, key)));
    const names = nodes.flatMap((node) => Object.keys(node.properties ?? {}));
    const declared = new Map(names.map((name) => [name, property(name)]));
    const hasPatterns = nodes.some((node) => node.patternProperties !== undefined);
    const additional = join(nodes.map((node) => others(node.additionalProperties)));
    const length = nodes.reduce((most, { items }) => Math.max(most, isTuple(items) ? items.length : 0), 0);
    const items = Array.from({ length: length + 1 }, (_, index) => join(nodes.map((node) => ownItem(node, index))));
    return {
      property: (key) => declared.get(key) ?? (hasPatterns ? property(key) : additional),
      item: (index) => items[Math.min(index, length)] as Found,
    };
  });
}

function described(verdicts: readonly Verdict[]): Schema | undefined {
  return allOf(verdicts.filter((verdict) => verdict !== false).flat());
}

export const memberSchemasOf = memberFinder<MemberSchema>((verdicts) =>
  verdicts.includes(false) ? false : described(verdicts),
);

/** What one conjunct describes counts here even where another forbids it. */
export const describedMembersOf = memberFinder(described);

/** Conjuncts meet under `allOf`. Of a union, the branches that describe the place meet under `anyOf`. */
function descend(schema: Schema, own: (position: Schema) => Schema | undefined): Schema | undefined {
  const reached = new Map<Schema, Schema | undefined>();
  const from = (position: Schema): Schema | undefined => {
    if (reached.has(position)) return reached.get(position);
    // A union that leads back to itself adds nothing the second time.
    reached.set(position, undefined);
    const ofUnions = unionsOf(position).map((union) => anyOf(union.map(from).filter((part) => part !== undefined)));
    reached.set(position, allOf([own(position), ...ofUnions].filter((part) => part !== undefined)));
    return reached.get(position);
  };
  return from(schema);
}

const propertyFinder = derived((schema: Schema): ((key: string) => Schema | undefined) => {
  if (unionsOf(schema).length === 0) return describedMembersOf(schema).property;
  return memoize(64, (key) => descend(schema, (position) => describedMembersOf(position).property(key)));
});

/** The schema of a member, or undefined where nothing describes it. */
export function propertySchema(schema: Schema, key: string): Schema | undefined {
  return propertyFinder(schema)(key);
}

const anyItem = derived((schema: Schema) => described(conjuncts(schema).map((node) => ownItem(node, undefined))));

/** The schema of the item at an index, or of any item. */
export function itemSchema(schema: Schema, index?: number): Schema | undefined {
  const own = index === undefined ? anyItem : (position: Schema) => describedMembersOf(position).item(index);
  return unionsOf(schema).length === 0 ? own(schema) : descend(schema, own);
}

/** The names under `properties`, in any branch. */
export const declaredProperties = derived((schema: Schema): readonly string[] => [
  ...new Set(branches(schema).flatMap((node) => Object.keys(node.properties ?? {}))),
]);

function objectBranches(union: readonly Schema[]): Schema[] {
  return union.filter((branch) => hasType(typesOf(branch), "object"));
}

/** The names that an object must have, whichever branch it takes. */
export const requiredProperties: (schema: Schema) => readonly string[] = derived(
  (schema): readonly string[] => {
    const inEveryBranch = unionsOf(schema).flatMap((union) => {
      const lists = objectBranches(union).map(requiredProperties);
      return (lists[0] ?? []).filter((name) => lists.every((list) => list.includes(name)));
    });
    return [...new Set([...conjuncts(schema).flatMap((node) => node.required ?? []), ...inEveryBranch])];
  },
  { looped: [] },
);

/** Whether an object may hold only the members that the schema describes. */
export const isClosed: (schema: Schema) => boolean = derived(
  (schema) =>
    conjuncts(schema).some((node) => node.additionalProperties === false) ||
    unionsOf(schema)
      .map(objectBranches)
      .some((union) => union.length > 0 && union.every(isClosed)),
  { looped: false },
);

/** The schema of an item, for an index, or else of a member. */
export function schemaBelow(schema: Schema | undefined, key: string | number): Schema | undefined {
  return schema && (typeof key === "number" ? itemSchema(schema, key) : propertySchema(schema, key));
}

export function schemaAt(schema: Schema | undefined, path: Path): Schema | undefined {
  return path.reduce(schemaBelow, schema);
}
