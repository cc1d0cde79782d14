import { type Kind, linkIn, type Module, type Resource } from "../manifest/index.ts";
import type { Schema } from "../schema/index.ts";
import { derived, textOf, textsOf } from "../values/index.ts";

/** What a need claims about the real thing. */
export interface Constraints {
  readonly version?: string;
  readonly features?: readonly string[];
}

export type Constraint = keyof Constraints;

export const CONSTRAINTS: readonly Constraint[] = ["version", "features"];

/** Clauses: needs.declare.typed-by-need-type, needs.application.own-needs. */
export const needsOf: (module: Module) => ReadonlyMap<string, Resource> = derived(
  ({ block }) => new Map(block.declared.filter(({ home }) => home === "need").map((need) => [need.name, need])),
);

/**
 * The type of a need or a fulfilment. One kind stands for it however it is imported, so types compare by identity.
 * Clauses: needs.type.identity, needs.address.built-in-types.
 */
export function needTypeOf({ kind }: Resource): Kind | undefined {
  return kind?.form === "need-type" ? kind : undefined;
}

export function isFulfilment(resource: Resource): boolean {
  return needTypeOf(resource) !== undefined && !resource.isSupplied && resource.home !== "base";
}

export function isOptional({ home, values }: Resource): boolean {
  return home === "need" && values.optional === true;
}

/** The closed object of a type's fields. */
export function readingSchema(type: Kind): Schema {
  return type.schema.properties?.fields ?? {};
}

export const fieldsOf: (type: Kind) => ReadonlyMap<string, Schema> = derived(
  (type) => new Map(Object.entries(readingSchema(type).properties ?? {})),
);

export function requiredFields(type: Kind): string[] {
  return textsOf(type.document.required).filter((name) => fieldsOf(type).has(name));
}

export function parametersSchema({ module, document }: Kind): Schema | undefined {
  return document.parameters === undefined ? undefined : linkIn(module, document.parameters).schema;
}

export function offers({ document }: Kind, constraint: Constraint): boolean {
  return constraint === "version" ? document.version !== undefined : textsOf(document.features).length > 0;
}

export function constraintsOf({ values }: Resource): Constraints {
  const [version, features] = [textOf(values.version), textsOf(values.features)];
  return { ...(version !== undefined && { version }), ...(features.length > 0 && { features }) };
}

export function isRootSupplied({ document }: Kind): boolean {
  return document.supply === "root";
}
