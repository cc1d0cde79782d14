import { derived } from "../values/index.ts";
import type { Schema } from "./schema.ts";

export const ANY: Schema = {};
export const TEXT: Schema = { type: "string" };

/** An object that has these properties and no others, whether its nodes are linked or as written. */
export function closedObject<Member>(properties: Readonly<Record<string, Member>>, required?: readonly string[]) {
  return { type: "object", additionalProperties: false, properties, ...(required && { required }) } as const;
}

export function closedOver(members: Iterable<readonly [string, Schema]>): Schema {
  return closedObject(Object.fromEntries(members));
}

export const orNull: (type: Schema) => Schema = derived((type) => ({ anyOf: [type, { type: "null" }] }));
