import { derived } from "../values/index.ts";
import type { Schema } from "./schema.ts";

export const ANY: Schema = {};
export const TEXT: Schema = { type: "string" };

/** An object that has these members and no others. */
export function closedOver(members: Iterable<readonly [string, Schema]>): Schema {
  return { type: "object", additionalProperties: false, properties: Object.fromEntries(members) };
}

export const orNull: (type: Schema) => Schema = derived((type) => ({ anyOf: [type, { type: "null" }] }));
