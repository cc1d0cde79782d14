import { deeper, entriesOf, getOwn, integerOf, keyIdentity, kindOf, plainText, sameValue } from "../values/index.ts";
import { conjuncts } from "./compose.ts";
import { failure, gather, type Issues } from "./issue.ts";
import { type Check, holdsStandIn, isInDoubt } from "./judgement.ts";
import { memberSchemasOf } from "./navigate.ts";
import type { Schema } from "./schema.ts";

export type ObjectCheck = Check<Record<string, unknown>>;

/** A map as a schema sees it: an object keyed by the text of each key. */
export function mapView(map: unknown): Record<string, unknown> {
  return Object.fromEntries(entriesOf(map).map(([key, value]) => [String(keyIdentity(key)), value]));
}

function declares(schema: Schema, ...keywords: string[]): boolean {
  return conjuncts(schema).some((node) => keywords.some((keyword) => node[keyword] !== undefined));
}

const MEMBER_KEYWORDS = ["properties", "patternProperties", "additionalProperties"];

/** Whether the conjuncts say anything of a member or an item. */
export function describesMembers(schema: Schema): boolean {
  return declares(schema, "items", ...MEMBER_KEYWORDS);
}

export function requiredNames(schema: Schema): string[] {
  return [...new Set(conjuncts(schema).flatMap((node) => node.required ?? []))];
}

/** As in JSON, a member that is undefined is absent. */
export function requiredCheck(schema: Schema): ObjectCheck | undefined {
  const required = requiredNames(schema);
  if (required.length === 0) return undefined;
  return (value) => {
    let found: Issues;
    for (const property of required) {
      if (getOwn(value, property) !== undefined) continue;
      found = gather(found, failure("required", `must have the property '${property}'`, { property }));
    }
    return found;
  };
}

export function membersCheck(schema: Schema): ObjectCheck | undefined {
  if (!declares(schema, ...MEMBER_KEYWORDS)) return undefined;
  const slots = memberSchemasOf(schema);
  return (value, depth, judgement) => {
    let found: Issues;
    for (const key of Object.keys(value)) {
      const slot = slots.property(key);
      if (slot === undefined) continue;
      const member = value[key];
      if (member === undefined) continue;
      const more = slot
        ? judgement.judge(slot, member, deeper(depth))
        : failure("additionalProperties", "is not a property that the schema allows");
      found = gather(found, more, key);
    }
    return found;
  };
}

export function itemsCheck(schema: Schema): Check | undefined {
  if (!declares(schema, "items")) return undefined;
  const slots = memberSchemasOf(schema);
  return (value, depth, judgement) => {
    if (!Array.isArray(value)) return undefined;
    let found: Issues;
    for (let index = 0; index < value.length; index++) {
      const slot = slots.item(index);
      if (slot === false) return gather(found, failure("additionalItems", `must have at most ${index} items`));
      if (slot !== undefined) found = gather(found, judgement.judge(slot, value[index], deeper(depth)), index);
    }
    return found;
  };
}

export function propertyNamesCheck({ propertyNames }: Schema): ObjectCheck | undefined {
  if (propertyNames === undefined) return undefined;
  return (value, depth, judgement) => {
    let found: Issues;
    for (const key of Object.keys(value)) {
      const issue = judgement.judge(propertyNames, key, deeper(depth))?.[0];
      if (issue) found = gather(found, failure("propertyNames", `is a name that ${issue.message}`), key);
    }
    return found;
  };
}

export function dependenciesCheck({ dependencies }: Schema): ObjectCheck | undefined {
  if (dependencies === undefined) return undefined;
  return (value, depth, judgement) => {
    let found: Issues;
    for (const [name, schema] of Object.entries(dependencies)) {
      if (getOwn(value, name) === undefined) continue;
      const outcome = judgement.attempt(schema, value, depth);
      if (!outcome.isCertain) judgement.doubts++;
      found = gather(found, outcome.found);
    }
    return found;
  };
}

export function containsCheck({ contains }: Schema): Check | undefined {
  if (contains === undefined) return undefined;
  return (value, depth, judgement) =>
    !Array.isArray(value) || value.some((item) => judgement.judge(contains, item, deeper(depth)) === undefined)
      ? undefined
      : failure("contains", "must have an item that matches the schema under 'contains'");
}

export function uniqueItemsCheck({ uniqueItems }: Schema): Check | undefined {
  if (uniqueItems !== true) return undefined;
  return (value, _depth, judgement) => {
    if (!Array.isArray(value)) return undefined;
    const alike = new Map<string, unknown[]>();
    for (const [index, item] of value.entries()) {
      if (holdsStandIn(item, judgement.standsIn)) continue;
      const key = outline(item, 0);
      const earlier = alike.get(key) ?? [];
      if (earlier.some((other) => sameValue(other, item))) {
        return failure("uniqueItems", `must not repeat an item, as item ${index} does`);
      }
      earlier.push(item);
      alike.set(key, earlier);
    }
    isInDoubt(value, judgement);
    return undefined;
  };
}

/** Text that equal values share, so that a long list is not compared pair by pair. */
function outline(value: unknown, depth: number): string {
  const kind = kindOf(value);
  if (Array.isArray(value)) return value.map((item) => outline(item, deeper(depth))).join();
  if (kind === "object" || kind === "map") {
    const members = Object.entries(mapView(value)).map(([key, member]) => `${key}:${outline(member, deeper(depth))}`);
    return members.sort().join();
  }
  return String(integerOf(value) ?? plainText(value) ?? (Object(value) === value ? kind : value));
}
