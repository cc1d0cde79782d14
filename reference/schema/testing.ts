import { parse } from "yaml";
import { type LinkOptions, linkSchema } from "./link.ts";
import type { Schema } from "./schema.ts";

/** Stands for an expression in tests. */
export class Pending {}

export const pending = { standsIn: (value: unknown): boolean => value instanceof Pending };

/** Reads YAML as manifests are read: an integer is a bigint. */
export function yaml(text: string): unknown {
  return parse(text, { intAsBigInt: true });
}

/** Links a schema written in YAML that must have no problem. */
export function schemaOf(text: string, options?: LinkOptions): Schema {
  const { schema, problems } = linkSchema(yaml(text), options);
  if (problems.length > 0) throw new Error(problems.map(({ message }) => message).join("\n"));
  return schema;
}
