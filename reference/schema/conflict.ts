import { formatPath, getOwn, type Path, valueType } from "../values/index.ts";
import { describeListed, listedValues } from "./check-value.ts";
import { allOf, conjuncts, unionsOf } from "./compose.ts";
import { decodeValue } from "./decode.ts";
import { propertyDefaults } from "./defaults.ts";
import {
  declaredProperties,
  isClosed,
  itemSchema,
  memberSchemasOf,
  propertySchema,
  requiredProperties,
} from "./navigate.ts";
import type { Schema } from "./schema.ts";
import { describeTypes, hasType, isReferenceSlot, typeOfValue, typesOf, valueTypeOf } from "./types.ts";
import { admitsNull, validate } from "./validate.ts";

interface Conflict {
  readonly path: Path;
  readonly reason: string;
}

/**
 * Why a value of `source` definitely cannot be read as `target`, if it cannot. What is open or unknown fits, a union
 * fits where one of its branches does, and a nullable source is judged by the rest of it.
 */
export function conflict(source: Schema, target: Schema): string | undefined {
  const found = new Comparison().compare(source, target);
  return found && (found.path.length === 0 ? found.reason : `${formatPath(found.path)}: ${found.reason}`);
}

function at(segment: string, found: Conflict | undefined): Conflict | undefined {
  return found && { path: [segment, ...found.path], reason: found.reason };
}

function firstOf<Item>(items: Iterable<Item>, find: (item: Item) => Conflict | undefined): Conflict | undefined {
  for (const item of items) {
    const found = find(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** A conflict where every alternative has one: the one that got furthest. */
function inAll(alternatives: readonly Schema[], find: (schema: Schema) => Conflict | undefined): Conflict | undefined {
  const found = alternatives.map(find);
  if (found.includes(undefined)) return undefined;
  return (found as Conflict[]).sort((left, right) => right.path.length - left.path.length)[0];
}

function isOnlyNull(schema: Schema): boolean {
  const types = typesOf(schema);
  return types?.size === 1 && types.has("null");
}

class Comparison {
  readonly #results = new Map<Schema, Map<Schema, Conflict | undefined>>();

  compare(source: Schema, target: Schema): Conflict | undefined {
    if (source === target || isReferenceSlot(source) || isReferenceSlot(target)) return undefined;
    const results = this.#results.get(source) ?? new Map<Schema, Conflict | undefined>();
    this.#results.set(source, results);
    if (results.has(target)) return results.get(target);
    // A pair met again inside itself fits, unless something else in it does not.
    results.set(target, undefined);
    const reason = typeConflict(source, target) ?? listedConflict(source, target);
    const found = reason === undefined ? this.#compareParts(source, target) : { path: [], reason };
    results.set(target, found);
    return found;
  }

  #compareParts(source: Schema, target: Schema): Conflict | undefined {
    if (isOnlyNull(source)) return undefined;
    return (
      this.#compareUnions(source, target) ??
      this.#compareArguments(source, target) ??
      (sharesOnly("object", source, target) ? this.#compareObjects(source, target) : undefined) ??
      (sharesOnly("array", source, target) ? this.#compareItems(source, target) : undefined)
    );
  }

  #compareUnions(source: Schema, target: Schema): Conflict | undefined {
    const present = (union: readonly Schema[]): Schema[] => union.filter((branch) => !isOnlyNull(branch));
    const fitting = (union: readonly Schema[]): Schema[] => union.filter((branch) => !typeConflict(source, branch));
    return (
      firstOf(unionsOf(source), (union) => inAll(present(union), (branch) => this.compare(branch, target))) ??
      firstOf(unionsOf(target), (union) => inAll(fitting(union), (branch) => this.compare(source, branch)))
    );
  }

  #compareArguments(source: Schema, target: Schema): Conflict | undefined {
    const [given, wanted] = [valueTypeOf(source), valueTypeOf(target)];
    if (given === undefined || given.name !== wanted?.name) return undefined;
    return firstOf(Object.entries(wanted.arguments), ([name, argument]) =>
      at(name, this.#compareSlots(getOwn(given.arguments, name), argument)),
    );
  }

  #compareObjects(source: Schema, target: Schema): Conflict | undefined {
    const filled = new Set(propertyDefaults(target).map(([name]) => name));
    const isAbsent = (name: string): boolean => isClosed(source) && propertySchema(source, name) === undefined;
    const missing = requiredProperties(target).find((name) => !filled.has(name) && isAbsent(name));
    if (missing !== undefined) return { path: [], reason: `the required property '${missing}' is missing` };
    const slots = memberSchemasOf(target);
    const extra = requiredProperties(source).find((name) => slots.property(name) === false);
    if (extra !== undefined) return { path: [], reason: `the property '${extra}' is not allowed` };
    const names = new Set([...declaredProperties(source), ...requiredProperties(target)]);
    return (
      firstOf(names, (name) =>
        at(name, this.#compareSlots(memberSchemasOf(source).property(name), slots.property(name))),
      ) ?? at("*", this.#compareSlots(otherMembers(source), otherMembers(target)))
    );
  }

  #compareItems(source: Schema, target: Schema): Conflict | undefined {
    const found = this.#compareSlots(itemSchema(source), itemSchema(target));
    return at("*", found);
  }

  #compareSlots(source: Schema | false | undefined, target: Schema | false | undefined): Conflict | undefined {
    return source && target ? this.compare(source, target) : undefined;
  }
}

function otherMembers(schema: Schema): Schema | undefined {
  return allOf(
    conjuncts(schema).flatMap(({ additionalProperties }) => (additionalProperties ? [additionalProperties] : [])),
  );
}

/** Whether a source can fit only as this type. One that declares no type is taken at its keywords' word. */
function sharesOnly(name: string, source: Schema, target: Schema): boolean {
  const shared = [...(typesOf(source) ?? [name])].filter((type) => type !== "null" && hasType(typesOf(target), type));
  return shared.length === 1 && shared[0] === name;
}

function typeConflict(source: Schema, target: Schema): string | undefined {
  const [given, wanted] = [typesOf(source), typesOf(target)];
  if (given === undefined || given.size === 0 || wanted === undefined) return undefined;
  const [givenName, wantedName] = [valueTypeOf(source)?.type?.name, valueTypeOf(target)?.type?.name];
  // A type with members is built from its text or from an object of them, wherever these come from.
  const isBuilt = [...wanted].some((name) => valueType(name)?.members);
  const fits = (name: string): boolean =>
    name === "null"
      ? given.size === 1 && admitsNull(target)
      : hasType(wanted, name) || (isBuilt && (name === "string" || name === "object"));
  const isOtherBrand = givenName !== undefined && wantedName !== undefined && givenName !== wantedName;
  if (!isOtherBrand && [...given].some(fits)) return undefined;
  return `expected ${wantedName ?? describeTypes(wanted)}, found ${givenName ?? describeTypes(given)}`;
}

function listedBy(schema: Schema): readonly unknown[] | undefined {
  return conjuncts(schema)
    .map(listedValues)
    .find((listed) => listed !== undefined);
}

function listedConflict(source: Schema, target: Schema): string | undefined {
  const [given, wanted] = [listedBy(source), listedBy(target)];
  if (given !== undefined) {
    const present = given.length > 1 ? given.filter((value) => value !== null) : given;
    const issues = present.map((value) => validate(target, decodeValue(target, value, { only: "members" }).value)[0]);
    return issues.includes(undefined) ? undefined : issues[0]?.message;
  }
  const types = typesOf(source);
  const mayBe = (value: unknown): boolean => hasType(types, typeOfValue(value));
  if (wanted === undefined || valueTypeOf(source)?.type?.encoding || wanted.some(mayBe)) return undefined;
  return `expected ${describeListed(wanted)}, found ${describeTypes(types)}`;
}
