import type { Field, Resource } from "../../manifest/index.ts";
import { bodyKeyOf } from "./signature.ts";

/** The field that a function's result comes from; undefined for a native one. */
export function bodyOf(resource: Resource): Field | undefined {
  const key = resource.kind && bodyKeyOf(resource.kind);
  return key === undefined ? undefined : resource.fieldAt([key]);
}

/** A field and every field beneath it. */
export function fieldsUnder(field: Field): Field[] {
  return [field, ...[...(field.children?.values() ?? [])].flatMap(fieldsUnder)];
}
