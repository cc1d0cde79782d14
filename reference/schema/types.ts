import { derived, isRecord, kindOf, VALUE_TYPES, type ValueKind, type ValueType, valueType } from "../values/index.ts";
import { annotation, conjuncts, unionsOf } from "./compose.ts";
import type { Schema } from "./schema.ts";

export interface DeclaredValueType {
  readonly name: string;
  /** Undefined where the name is not one of the table's. */
  readonly type: ValueType | undefined;
  /** The type arguments that are schemas. */
  readonly arguments: Readonly<Record<string, Schema>>;
}

/** The `x-telo-type` on this very node. */
export const ownValueType = derived((node: Schema): DeclaredValueType | undefined => {
  const written = node["x-telo-type"];
  if (written === undefined) return undefined;
  const { name, ...rest } = isRecord(written) ? written : { name: written };
  const schemas = Object.entries(rest).filter((entry): entry is [string, Schema] => isRecord(entry[1]));
  return { name: String(name), type: valueType(String(name)), arguments: Object.fromEntries(schemas) };
});

/** Every value type among the conjuncts. */
export const valueTypesOf = derived((schema: Schema) => conjuncts(schema).flatMap((node) => ownValueType(node) ?? []));

export function valueTypeOf(schema: Schema): DeclaredValueType | undefined {
  return valueTypesOf(schema)[0];
}

export function isReferenceSlot(schema: Schema): boolean {
  return annotation(schema, "x-telo-ref") !== undefined;
}

/** A reference slot or a live type: what it holds is not data (invocation contract §4.5). */
export const isExempt = derived(
  (schema: Schema) => isReferenceSlot(schema) || valueTypesOf(schema).some(({ type }) => type?.live),
);

/** JSON Schema's type names, and the names of value types held as instances. Undefined stands for all of them. */
export type Types = ReadonlySet<string> | undefined;

/** `nullable` is OpenAPI's way of adding null to a `type`, which ajv reads in every dialect. */
function writtenTypes({ type = [], nullable }: Schema): Types {
  return new Set([type, nullable === true ? "null" : []].flat());
}

/** What the conjuncts admit. An instance type overrules a `type` beside it, which only tells whether null will do. */
export const conjunctTypes = derived((schema: Schema): Types => {
  const written = conjuncts(schema).flatMap((node) => (node.type === undefined ? [] : [writtenTypes(node)]));
  const plain = written.reduce<Types>(intersect, undefined);
  const carried = valueTypesOf(schema).flatMap(({ type }) => (type === undefined ? [] : [type]));
  const orNull = plain?.has("null") ? ["null"] : [];
  return carried
    .map((type) => new Set([type.representation === "instance" ? type.name : type.representation, ...orNull]))
    .reduce<Types>(intersect, carried.some((type) => type.representation === "instance") ? undefined : plain);
});

/** What the schema declares, its unions counted. */
export const typesOf: (schema: Schema) => Types = derived(
  (schema) =>
    unionsOf(schema).reduce((types, union) => intersect(types, unite(union.map(typesOf))), conjunctTypes(schema)),
  { looped: undefined },
);

export function unite(alternatives: readonly Types[]): Types {
  return alternatives.includes(undefined) ? undefined : new Set(alternatives.flatMap((types) => [...(types ?? [])]));
}

function intersect(left: Types, right: Types): Types {
  if (left === undefined || right === undefined) return left ?? right;
  return new Set([...left, ...right].filter((name) => hasType(left, name) && hasType(right, name)));
}

/** Whether values of the named type are among those admitted: an integer is a number. */
export function hasType(types: Types, name: string): boolean {
  return types === undefined || types.has(name) || (name === "integer" && types.has("number"));
}

const TYPE_OF_KIND: ReadonlyMap<ValueKind, string> = new Map([
  ["int", "integer"],
  ["uint", "integer"],
  ["null", "null"],
  ["list", "array"],
  ...VALUE_TYPES.filter(({ encoding }) => encoding).map(({ kind, name }) => [kind, name] as const),
]);

/** The narrowest type of a value. Any wide integer is an integer (invocation contract §4.3). */
export function typeOfValue(value: unknown): string {
  return Number.isInteger(value) ? "integer" : (TYPE_OF_KIND.get(kindOf(value)) ?? typeof value);
}

export function describeTypes(types: Types): string {
  return types === undefined ? "any value" : [...types].join(" or ") || "nothing";
}
