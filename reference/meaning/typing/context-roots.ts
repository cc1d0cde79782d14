import { type Field, isInlineType, linkIn, Reference, type Resource, targetOf } from "../../manifest/index.ts";
import { ANY, branches, itemSchema, type Schema, valueTypeOf } from "../../schema/index.ts";
import { derived, isRecord, textOf } from "../../values/index.ts";
import { contractOf, DIRECTIONS } from "../contracts/resolution.ts";
import { typeOf } from "./type-of.ts";

/** The field at a path from the nearest object around a region that has one. */
function beside({ parent }: Field, path: readonly string[]): Field | undefined {
  for (let holder = parent; holder !== undefined; holder = holder.parent) {
    if (holder.children?.has(path[0] ?? "")) return holder.resource.fieldAt([...holder.path, ...path]);
  }
  return undefined;
}

/** Whether a value states one type, as opposed to a map of names to types. */
function isOneType(value: unknown): boolean {
  if (!isRecord(value)) return typeof value === "string" || value instanceof Reference;
  const keywords = [value.type, value.$ref, value.anyOf, value.oneOf, value.allOf];
  return isInlineType(value) || "x-telo-type" in value || keywords.some((held) => held && !isRecord(held));
}

function typeIn(field: Field | undefined): Schema | undefined {
  return field?.resource.typeAt(field.path)?.schema;
}

/** Each annotation that types a root from what the resource writes. Undefined leaves the root as declared. */
const SOURCES: Readonly<Record<string, (path: string[], region: Field, declared: Schema) => Schema | undefined>> = {
  "x-telo-context-from"(path, region, declared) {
    const source = beside(region, path);
    if (!isRecord(source?.value) || isOneType(source.value)) return typeIn(source);
    const { properties } = linkIn(region.resource.module, { properties: source.value }).schema;
    return { ...declared, properties: { ...declared.properties, ...properties } };
  },
  "x-telo-context-from-root": (path, { resource }) => typeIn(resource.fieldAt(path)),
  "x-telo-context-ref-from"([reference = "", ...path], region) {
    const slot = beside(region, [reference]);
    const target = slot && targetOf(slot).found;
    if (target === undefined) return undefined;
    const direction = DIRECTIONS.find((name) => name === path.join("/"));
    return direction ? contractOf(target, direction)?.schema : typeIn(target.fieldAt(path));
  },
  "x-telo-context-collection-from"(path, region) {
    const source = beside(region, path);
    return source && typeOf(source).type;
  },
  "x-telo-context-element-from"(path, region) {
    const source = beside(region, path);
    const collection = source ? typeOf(source).type : ANY;
    return itemSchema(collection) ?? valueTypeOf(collection)?.arguments.of;
  },
};

function rootType(declared: Schema, region: Field): Schema {
  for (const [keyword, read] of Object.entries(SOURCES)) {
    const path = textOf(declared[keyword])?.split("/");
    const type = path && read(path, region, declared);
    if (type) return type;
  }
  return declared;
}

export function contextsAt(schema: Schema | undefined, keyword: "x-telo-context" | "x-telo-error-context"): Schema[] {
  return schema ? schemaContexts(schema)[keyword] : [];
}

const schemaContexts = derived((schema: Schema) => ({
  "x-telo-context": branches(schema).flatMap<Schema>((node) => node["x-telo-context"] ?? []),
  "x-telo-error-context": branches(schema).flatMap<Schema>((node) => node["x-telo-error-context"] ?? []),
}));

/** The named values that a context lets a resource declare for itself. */
export function bindingsIn(context: Schema, resource: Resource): [string, Field][] {
  const path = textOf(context["x-telo-bindings-from"])?.split("/");
  const map = path && resource.fieldAt(path);
  return isRecord(map?.value) ? [...(map.children ?? [])] : [];
}

/** The contexts that a resource writes in. */
export const contextsOf: (resource: Resource) => ReadonlySet<Schema> = derived(
  ({ fields }) => new Set(fields.flatMap(({ schema }) => contextsAt(schema, "x-telo-context"))),
);

export const bindingsOf: (resource: Resource) => ReadonlyMap<string, Field> = derived(
  (resource) => new Map([...contextsOf(resource)].flatMap((context) => bindingsIn(context, resource))),
);

/** The roots that an `x-telo-context` on a field declares. */
export function contextRoots(context: Schema, region: Field): [string, Schema][] {
  return Object.entries(context.properties ?? {}).map(([name, declared]) => [name, rootType(declared, region)]);
}
