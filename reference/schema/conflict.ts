import { formatPath, getOwn, valueType } from "../values/index.ts";
import { describeListed, listedValues } from "./check-value.ts";
import { allOf, conjuncts, unionsOf } from "./compose.ts";
import { decodeValue } from "./decode.ts";
import { propertyDefaults } from "./defaults.ts";
import {
  declaredProperties,
  isClosed,
  itemSchema,
  type MemberSchema,
  memberSchemasOf,
  propertySchema,
  requiredProperties,
} from "./navigate.ts";
import type { Schema } from "./schema.ts";
import { describeTypes, hasType, isReferenceSlot, typeOfValue, typesOf, valueTypeOf } from "./types.ts";
import { admitsNull, validate } from "./validate.ts";

/** Two recursive types can meet in as many pairs as the product of their sizes. The nearest are compared. */
const MOST_PAIRS = 100_000;
const MOST_SHOWN = 32;

/**
 * Why a value of `source` definitely cannot be read as `target`, if it cannot. What is open or unknown fits, a union
 * fits where one of its branches does, and a nullable source is judged by the rest of it.
 */
export function conflict(source: Schema, target: Schema): string | undefined {
  const path: string[] = [];
  let found = firstConflict(source, target);
  for (; found?.within; found = found.within) if (found.segment !== undefined) path.push(found.segment);
  if (path.length > MOST_SHOWN) path.splice(MOST_SHOWN - 1, path.length - MOST_SHOWN, "…");
  return path.length === 0 ? found?.reason : `${formatPath(path)}: ${found?.reason}`;
}

/** A reason, or a conflict within a member or a branch. */
interface Conflict {
  readonly reason?: string;
  readonly segment?: string;
  readonly within?: Conflict;
  readonly depth: number;
}

/** What must hold for two schemas to fit: that one of some pairs does, at a member or in place. */
interface Demand {
  readonly segment?: string;
  readonly alternatives: readonly (readonly [source: Schema, target: Schema])[];
}

interface Pair {
  readonly source: Schema;
  readonly target: Schema;
  found?: Conflict;
  /** The demands that it is an alternative of. */
  readonly serves: { readonly owner: Pair; readonly segment?: string; readonly alternatives: readonly Pair[] }[];
}

/** Goes breadth first and keeps no stack. A pair fits until shown not to, so one that is met inside itself fits. */
function firstConflict(source: Schema, target: Schema): Conflict | undefined {
  const pairs: Pair[] = [];
  const known = new Map<Schema, Map<Schema, Pair>>();
  const pairOf = ([source, target]: readonly [Schema, Schema]): Pair => {
    const ofSource = known.get(source) ?? new Map<Schema, Pair>();
    const pair = ofSource.get(target) ?? { source, target, serves: [] };
    if (!ofSource.has(target) && pairs.length < MOST_PAIRS) pairs.push(pair);
    known.set(source, ofSource.set(target, pair));
    return pair;
  };
  const root = pairOf([source, target]);
  for (const owner of pairs) {
    const verdict = compare(owner.source, owner.target);
    if (typeof verdict === "string") owner.found = { reason: verdict, depth: 0 };
    else {
      for (const demand of verdict) {
        const served = { owner, segment: demand.segment, alternatives: demand.alternatives.map(pairOf) };
        for (const pair of served.alternatives) pair.serves.push(served);
        owner.found ??= inAll(served.alternatives, served.segment);
      }
    }
    if (owner.found) spread(owner);
    if (root.found) break;
  }
  return root.found;
}

/** Hands a pair's conflict to all that cannot fit without it. */
function spread(first: Pair): void {
  const failed = [first];
  for (const { serves } of failed) {
    for (const { owner, segment, alternatives } of serves) {
      if (owner.found) continue;
      owner.found = inAll(alternatives, segment);
      if (owner.found) failed.push(owner);
    }
  }
}

/** A conflict where every alternative has one: the one that got furthest. */
function inAll(alternatives: readonly Pair[], segment: string | undefined): Conflict | undefined {
  let within: Conflict | undefined;
  for (const { found } of alternatives.toReversed()) {
    if (found === undefined) return undefined;
    if (within === undefined || found.depth >= within.depth) within = found;
  }
  return within && { segment, within, depth: within.depth + (segment === undefined ? 0 : 1) };
}

function isOnlyNull(schema: Schema): boolean {
  const types = typesOf(schema);
  return types?.size === 1 && types.has("null");
}

/** Why two schemas conflict on their face, or else what their parts must meet. */
function compare(source: Schema, target: Schema): string | Demand[] {
  if (source === target || isReferenceSlot(source) || isReferenceSlot(target)) return [];
  const reason = typeConflict(source, target) ?? listedConflict(source, target);
  if (reason !== undefined || isOnlyNull(source)) return reason ?? [];
  const areObjects = sharesOnly("object", source, target);
  return (
    (areObjects ? propertyConflict(source, target) : undefined) ?? [
      ...ofUnions(source, target),
      ...ofArguments(source, target),
      ...(areObjects ? ofMembers(source, target) : []),
      ...(sharesOnly("array", source, target) ? at("*", itemSchema(source), itemSchema(target)) : []),
    ]
  );
}

function at(segment: string, source: MemberSchema, target: MemberSchema): Demand[] {
  return source && target && source !== target ? [{ segment, alternatives: [[source, target]] }] : [];
}

function ofUnions(source: Schema, target: Schema): Demand[] {
  return [
    ...unionsOf(source).map((union) => ({
      alternatives: union.filter((branch) => !isOnlyNull(branch)).map((branch) => [branch, target] as const),
    })),
    ...unionsOf(target).map((union) => ({
      alternatives: union.filter((branch) => !typeConflict(source, branch)).map((branch) => [source, branch] as const),
    })),
  ];
}

function ofArguments(source: Schema, target: Schema): Demand[] {
  const [given, wanted] = [valueTypeOf(source), valueTypeOf(target)];
  if (given === undefined || given.name !== wanted?.name) return [];
  return Object.entries(wanted.arguments).flatMap(([name, argument]) =>
    at(name, getOwn(given.arguments, name), argument),
  );
}

function propertyConflict(source: Schema, target: Schema): string | undefined {
  const filled = new Set(propertyDefaults(target).map(([name]) => name));
  const isAbsent = (name: string): boolean => isClosed(source) && propertySchema(source, name) === undefined;
  const missing = requiredProperties(target).find((name) => !filled.has(name) && isAbsent(name));
  if (missing !== undefined) return `the required property '${missing}' is missing`;
  const extra = requiredProperties(source).find((name) => memberSchemasOf(target).property(name) === false);
  return extra === undefined ? undefined : `the property '${extra}' is not allowed`;
}

function ofMembers(source: Schema, target: Schema): Demand[] {
  const [given, wanted] = [memberSchemasOf(source), memberSchemasOf(target)];
  const names = new Set([...declaredProperties(source), ...requiredProperties(target)]);
  return [
    ...[...names].flatMap((name) => at(name, given.property(name), wanted.property(name))),
    ...at("*", otherMembers(source), otherMembers(target)),
  ];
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
