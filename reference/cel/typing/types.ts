import { annotation, branches, type Schema, typesOf, valueTypeOf } from "../../schema/index.ts";
import { valueType } from "../../values/index.ts";
import type { TypeName } from "../common/index.ts";

// CEL's types, read from and written as JSON Schema. Two have no schema, and get a keyword that only we read.
const HELD = "x-cel-optional";
const IS_TYPE = "x-cel-type";

export const DYN: Schema = {};
const NULL: Schema = { type: "null" };
const STRING: Schema = { type: "string" };
const INT: Schema = { type: "integer" };

const SCHEMAS: Readonly<Record<string, Schema>> = {
  null: NULL,
  bool: { type: "boolean" },
  string: STRING,
  int: INT,
  uint: { type: "integer", "x-telo-type": "Telo.Uint64" },
  double: { type: "number" },
  bytes: { "x-telo-type": "Telo.Bytes" },
  timestamp: { "x-telo-type": "Telo.Timestamp" },
  duration: { "x-telo-type": "Telo.Duration" },
  list: { type: "array" },
  "list<string>": listType(STRING),
  "list<int>": listType(INT),
  map: { type: "object" },
  optional: optionalOf(DYN),
  type: { [IS_TYPE]: true },
};

const CEL_NAMES: Readonly<Record<string, TypeName>> = {
  null: "null",
  boolean: "bool",
  string: "string",
  integer: "int",
  number: "double",
  array: "list",
  object: "map",
};

/** The schema of a type as a signature writes it. */
export function schemaNamed(name: string): Schema {
  return SCHEMAS[name] ?? DYN;
}

export function listType(items: Schema): Schema {
  return items === DYN ? { type: "array" } : { type: "array", items };
}

export function optionalOf(held: Schema): Schema {
  return { [HELD]: held };
}

/** What an optional holds; undefined for any other type. */
export function heldBy(type: Schema): Schema | undefined {
  return type[HELD] as Schema | undefined;
}

/** The branches of a node that is a union and nothing else, or the node itself. */
export function alternatives(type: Schema): Schema[] {
  const reached = new Set([type]);
  const isUnion = (node: Schema): boolean => node.anyOf !== undefined && Object.keys(node).length === 1;
  for (const node of reached) if (isUnion(node)) for (const branch of node.anyOf ?? []) reached.add(branch);
  return [...reached].filter((node) => !isUnion(node));
}

export function union(types: readonly Schema[]): Schema {
  const [first = DYN] = types;
  if (types.every((type) => type === first)) return first;
  if (types.every(heldBy)) return optionalOf(union(types.map((type) => heldBy(type) ?? DYN)));
  const anyOf = [...new Set(types.flatMap(alternatives))];
  return anyOf.some((type) => Object.keys(type).length === 0) ? DYN : { anyOf };
}

/** A reference slot describes what is written there, not the instance that an expression reads. */
export function isReference(type: Schema): boolean {
  return annotation(type, "x-telo-ref") !== undefined;
}

/** The CEL types that a value may have; undefined where it may have any. */
export function celTypesOf(type: Schema): TypeName[] | undefined {
  const each = alternatives(type).map(ownTypes);
  const names = [...new Set(each.flatMap((types) => types ?? []))];
  return each.includes(undefined) || names.length === 0 ? undefined : names;
}

function ownTypes(type: Schema): TypeName[] | undefined {
  if (heldBy(type)) return ["optional"];
  if (type[IS_TYPE]) return ["type"];
  const declared = isReference(type) ? undefined : typesOf(type);
  const names = declared && [...declared].flatMap((name) => celNames(name, type));
  return type.not === NULL ? names?.filter((name) => name !== "null") : names;
}

function celNames(declared: string, type: Schema): TypeName[] {
  const isUnsigned = (node: Schema): boolean => valueTypeOf(node)?.type?.kind === "uint";
  if (declared === "integer" && branches(type).some(isUnsigned)) return isUnsigned(type) ? ["uint"] : ["int", "uint"];
  return [CEL_NAMES[declared] ?? (valueType(declared)?.kind as TypeName | undefined) ?? "opaque"];
}

/** Whether a value may have one of the types in `names`, which is written as in a signature. */
export function mayBe(type: Schema, names: string): boolean {
  const wanted = names.split("|");
  return celTypesOf(type)?.some((name) => wanted.includes(name)) ?? true;
}

/** Whether null is declared. Dyn admits null too, but does not say so. */
export function isNullable(type: Schema): boolean {
  return alternatives(type).some((branch) => ownTypes(branch)?.includes("null"));
}

export function withoutNull(type: Schema): Schema {
  if (!isNullable(type)) return type;
  const present = alternatives(type).filter((branch) => describeType(branch) !== "null");
  return union(present.map((branch) => (isNullable(branch) ? { $ref: branch, not: NULL } : branch)));
}

export function isHostPath(type: Schema): boolean {
  return valueTypeOf(type)?.name === "Telo.HostPath";
}

export function describeType(type: Schema): string {
  return celTypesOf(type)?.join("|") ?? "dyn";
}
