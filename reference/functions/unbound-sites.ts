import type { Field, Resource } from "../manifest/index.ts";

/** An Application's `logging:` block is read while it loads, before any function exists. So is a sink written in it. */
export function isReadAtLoad({ resource, path }: Field): boolean {
  return resource.heldAt ? isReadAtLoad(resource.heldAt) : resource.home === "header" && path[0] === "logging";
}

/** The expressions of a declaration whose calls are bound when it is created. */
export function boundExpressions({ layout }: Resource): Resource["layout"]["expressions"] {
  return layout.expressions.filter((field) => field.evaluation !== "accessor" && !isReadAtLoad(field));
}
