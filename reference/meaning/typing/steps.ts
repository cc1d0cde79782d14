import { type Field, type Resource, targetOf } from "../../manifest/index.ts";
import { ANY, annotation, closedObject, closedOver, orNull, type Schema, TEXT, typesOf } from "../../schema/index.ts";
import { derived, groupBy, isRecord, recordOf } from "../../values/index.ts";
import { ANNOTATION } from "../contracts/locations.ts";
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

/** With no contract, a result has the keys of the map that its `outputType` would have typed. */
const writtenOutput: (resource: Resource) => Schema | undefined = derived(({ fields: [root] }) => {
  const map = [...(root?.children?.values() ?? [])].find(
    ({ schema }) => schema && annotation(schema, ANNOTATION) === "outputType",
  );
  const keys = isRecord(map?.value) ? Object.keys(map.value) : undefined;
  return keys && { type: "object", properties: Object.fromEntries(keys.map((key) => [key, ANY])) };
});

/** The type of what the resource at a reference site returns. */
export function outputAt(slot: Field | undefined): Schema {
  const target = slot && targetOf(slot).found;
  return (target && (contractOf(target, "outputType")?.schema ?? writtenOutput(target))) ?? ANY;
}

const SCALARS: readonly string[] = ["string", "integer", "number", "boolean"];

/** A value step keeps the whole type of a plain chain, and of any other expression only a scalar's. */
function typeKept(field: Field, type: Schema): Schema {
  const [only = "", ...others] = typesOf(type) ?? [];
  return field.expression?.chain || (others.length === 0 && SCALARS.includes(only)) ? type : ANY;
}

/** The result is typed when it is read, since a value's expression may itself read `steps`. */
function recordOfStep({ children }: Field, typeAt: (field: Field) => Schema): Schema {
  const value = children?.get("value");
  return closedObject({
    get result(): Schema {
      return value ? typeKept(value, typeAt(value)) : outputAt(children?.get("invoke"));
    },
  });
}

const ANY_RESULT: Schema = closedObject({ result: ANY });

/** The type of `steps`. Only an invoke step and a value step leave a result. */
export function stepsType(resource: Resource, typeAt: (field: Field) => Schema): Schema {
  const leaving = namedSteps(resource).filter(([, { children }]) => children?.has("invoke") || children?.has("value"));
  return closedOver(
    [...groupBy(leaving, ([name]) => name)].map(([name, namesakes]) => {
      const steps = namesakes.map(([, step]) => step);
      // Branches may share a name, and then either may have set it.
      const results = new Set(
        steps.map((step) => (step.children?.has("value") ? step : outputAt(step.children?.get("invoke")))),
      );
      return [name, results.size === 1 ? recordOfStep(steps[0] as Field, typeAt) : ANY_RESULT];
    }),
  );
}

/** The type of `error` beneath a field, if it is a step's `catch` or `finally`. */
export function errorRoot({ parent, path }: Field): Schema | undefined {
  if (!parent?.isStep) return undefined;
  if (path.at(-1) === "catch") return ERROR;
  return path.at(-1) === "finally" ? ERROR_OR_NULL : undefined;
}
