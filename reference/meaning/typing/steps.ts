import { type Field, type Resource, targetOf } from "../../manifest/index.ts";
import { ANY, closedObject, closedOver, orNull, type Schema, TEXT } from "../../schema/index.ts";
import { derived, isRecord, recordOf } from "../../values/index.ts";
import { contractOf } from "../contracts/resolution.ts";

const ERROR: Schema = closedObject({ code: TEXT, message: TEXT, data: ANY, step: TEXT });
const ERROR_OR_NULL: Schema = orNull(ERROR);

/** An entry of an application's or a template's `targets`. */
export function isTarget({ resource, path }: Field): boolean {
  return path.length === 2 && path[0] === "targets" && (resource.home === "header" || resource.home === "dispatch");
}

/** The steps and targets of a resource that have a name, nested ones included. */
export const namedSteps: (resource: Resource) => readonly (readonly [name: string, step: Field])[] = derived(
  (resource) =>
    resource.fields.flatMap((field) => {
      const name = field.isStep || isTarget(field) ? recordOf(field.value).name : undefined;
      return typeof name === "string" ? [[name, field] as const] : [];
    }),
);

/** The type of what the resource at a reference site returns. */
export function outputAt(slot: Field | undefined): Schema {
  const target = slot && targetOf(slot).found;
  return (target && contractOf(target, "outputType")?.schema) ?? ANY;
}

/** The type of `steps`. Only an invoke step and a value step leave a result. */
export const stepsRoot: (resource: Resource) => Schema = derived((resource) => {
  const results = new Map<string, Schema>();
  for (const [name, { value, children }] of namedSteps(resource)) {
    if (!isRecord(value) || !("invoke" in value || "value" in value)) continue;
    const result = outputAt(children?.get("invoke"));
    // Branches may share a name, and then either may have set it.
    results.set(name, (results.get(name) ?? result) === result ? result : ANY);
  }
  return closedOver([...results].map(([name, result]) => [name, closedObject({ result })]));
});

/** The type of `error` beneath a field, if it is a step's `catch` or `finally`. */
export function errorRoot({ parent, path }: Field): Schema | undefined {
  if (!parent?.isStep) return undefined;
  if (path.at(-1) === "catch") return ERROR;
  return path.at(-1) === "finally" ? ERROR_OR_NULL : undefined;
}
