import {
  branches,
  closedObject,
  declaredProperties,
  isClosed,
  itemSchema,
  propertySchema,
  type Schema,
} from "../../schema/index.ts";
import { factsOf } from "../../values/index.ts";
import { MOST_CANDIDATES, nearest } from "../common/index.ts";
import { chainOf, type Name, type Node, type NodeOf } from "../syntax/tree.ts";
import type { Report } from "./issues.ts";
import { isUnlisted } from "./listed.ts";
import {
  alternatives,
  celTypesOf,
  DYN,
  describeType,
  heldBy,
  isNullable,
  isReference,
  mayBe,
  optionalOf,
  schemaNamed,
  union,
  withoutNull,
} from "./types.ts";

const KEY_TYPES = "string|int|uint|bool";
const LISTED_FIELDS = 12;

/** A fact of the type of a map literal. Nobody declared its members, so asking whether one is there is no mistake. */
const LITERAL = Symbol("literal");

const STRING = schemaNamed("string");
const URL: Schema = closedObject({
  scheme: STRING,
  host: STRING,
  port: schemaNamed("int"),
  user: STRING,
  password: STRING,
  path: STRING,
  query: { type: "object", additionalProperties: STRING },
});

/** The branches of a type that have named members, as object schemas. */
function objectsOf(type: Schema): Schema[] {
  return alternatives(type).flatMap((branch) => {
    if (isReference(branch)) return [DYN];
    return [...(mayBe(branch, "map") ? [branch] : []), ...(celTypesOf(branch)?.includes("url") ? [URL] : [])];
  });
}

/** Undefined where every branch lacks the member. A read by index, or an optional one, may try for an unlisted one. */
function memberType(objects: readonly Schema[], name: string, mayTry: boolean): Schema | undefined {
  const lacks = (object: Schema): boolean => isClosed(object) || (!mayTry && isUnlisted(object, name));
  const found = objects.flatMap<Schema>((object) => propertySchema(object, name) ?? (lacks(object) ? [] : DYN));
  return found.length === 0 ? undefined : union(found);
}

/** The type of a member whose name is computed. */
function anyMemberType(object: Schema): Schema {
  const nodes = branches(object);
  if (!isClosed(object) && !object.additionalProperties) return DYN;
  const members = nodes.flatMap((node) => Object.values({ ...node.properties, ...node.patternProperties }));
  return union([...members, ...nodes.flatMap<Schema>((node) => node.additionalProperties || [])]);
}

export function itemType(type: Schema, index?: number): Schema {
  const lists = alternatives(type).filter((branch) => mayBe(branch, "list"));
  return union(lists.map((list) => itemSchema(list, index) ?? DYN));
}

type Access = NodeOf<"select"> | NodeOf<"index"> | NodeOf<"has">;

/** Types `a.b`, `a[b]`, their optional forms and the selection inside `has()`. */
export function typeAccess(node: Access, target: Schema, key: Schema, report: Report): Schema {
  const held = heldBy(target);
  const optional = held !== undefined || node.kind === "has" || node.optional;
  const subject =
    chainOf(node.target)?.join(".") ?? (node.target.kind === "identifier" ? node.target.name : "the value");
  if (!optional && isNullable(target)) {
    return report("CEL_NULLABLE_ACCESS", `Guard against null before reading a member of ${subject}`, node.target);
  }
  const container = withoutNull(held ?? target);
  if (!mayBe(container, node.kind === "index" ? "map|url|list" : "map|url")) {
    return report("CEL_TYPE_ERROR", `A value of type ${describeType(container)} has no such member`, node);
  }
  const field = node.kind === "index" ? writtenName(node.index) : node.field;
  const objects = objectsOf(container);
  const wrap = optional ? optionalOf : (type: Schema): Schema => type;
  if (!field || objects.length === 0) return wrap(indexedType(node, container, key, report));
  const probed = optional && objects.some((object) => factsOf(object).has(LITERAL));
  const mayTry = node.kind === "index" || (optional && node.kind === "select");
  return wrap(
    memberType(objects, field.text, mayTry) ?? (probed ? DYN : unknownField(field, subject, objects, report)),
  );
}

function writtenName(key: Node): Name | undefined {
  return key.kind === "literal" && typeof key.value === "string" ? { ...key, text: key.value } : undefined;
}

function unknownField(field: Name, subject: string, objects: readonly Schema[], report: Report): Schema {
  const [only = [], ...more] = objects.map(declaredProperties);
  const names = more.length === 0 ? only : [...new Set(only.concat(...more))];
  const listed = names.slice(0, LISTED_FIELDS).join(", ") + (names.length > LISTED_FIELDS ? ", …" : "");
  const message = `'${field.text}' is not a field of ${subject}, which has ${listed || "none"}`;
  const suggestion = names.length > MOST_CANDIDATES ? undefined : nearest(field.text, names);
  return report("CEL_UNKNOWN_FIELD", message, field, suggestion);
}

function indexedType(node: Access, container: Schema, key: Schema, report: Report): Schema {
  const objects = objectsOf(container);
  if (!mayBe(key, `${objects.length > 0 ? KEY_TYPES : "int|uint"}|double`)) {
    return report("CEL_TYPE_ERROR", `A ${describeType(container)} has no index of type ${describeType(key)}`, node);
  }
  const written = node.kind === "index" && node.index.kind === "literal" ? Number(node.index.value) : undefined;
  return union([...objects.map(anyMemberType), ...(mayBe(container, "list") ? [itemType(container, written)] : [])]);
}

/** A literal whose keys are all written as strings is a closed object. */
export function mapLiteralType(
  entries: readonly [key: Node, keyType: Schema, value: Schema][],
  report: Report,
): Schema {
  const properties = new Map<string, Schema>();
  for (const [key, keyType, value] of entries) {
    if (!mayBe(keyType, KEY_TYPES)) report("CEL_TYPE_ERROR", `A map key cannot be a ${describeType(keyType)}`, key);
    const name = writtenName(key)?.text;
    if (name !== undefined) properties.set(name, value);
  }
  if (properties.size < entries.length) {
    return { type: "object", additionalProperties: union(entries.map(([, , value]) => value)) };
  }
  const type = closedObject(Object.fromEntries(properties), [...properties.keys()]);
  factsOf(type).set(LITERAL, true);
  return type;
}
