import type { Field } from "./fields.ts";
import type { Resource } from "./resource.ts";
import { namesShape } from "./slots.ts";
import { Computed } from "./tags.ts";

/** A definition's `invoke`, `provide`, `run` or `mount`. */
export function isTemplateTarget({ resource, path, slot }: Field): boolean {
  return resource.home === "dispatch" && path.length === 1 && slot !== undefined;
}

/**
 * The field that holds the name, where a reference is written in a way that came before `!ref`: as `{kind, name}`, or
 * for a template's target as the name alone. It may hold an expression.
 */
export function olderNameOf(field: Field): Field | undefined {
  const { slot, value, children, expression } = field;
  if (slot === undefined || namesShape(slot)) return undefined;
  if (children) return children.has("kind") ? children.get("name") : undefined;
  const isName = typeof value === "string" || (expression !== undefined && expression.chain?.[0] !== "self");
  return isName && isTemplateTarget(field) ? field : undefined;
}

/** The expression that names an entry of a template, as older modules wrote one. */
export function computedNameOf({ home, metadata }: Resource): Computed | undefined {
  return home === "entry" && metadata.name instanceof Computed ? metadata.name : undefined;
}
