import { ANY, annotation, schemaBelow } from "../schema/index.ts";
import { derived, getOwn, type Path, parsePointer, recordOf, textsOf } from "../values/index.ts";
import type { Field } from "./fields.ts";
import { targetOf } from "./lookup.ts";
import type { Resource } from "./resource.ts";

/** A reference slot that has an argument map: a step, a boot target, a template's target, or a kind's own. */
export interface CallSite {
  readonly slot: Field;
  readonly target: Resource | undefined;
  /** Where the argument map is, or would be. */
  readonly path: Path;
  readonly argumentMap: Field | undefined;
}

export const callSitesOf: (resource: Resource) => readonly CallSite[] = derived((resource) =>
  resource.layout.references.flatMap((slot) => {
    const path = slot.slot?.inputs === undefined ? undefined : pathBeside(slot, slot.slot.inputs);
    if (path === undefined) return [];
    const argumentMap = resource.fieldAt(path);
    return { slot, target: targetOf(slot).found, path: argumentMap?.path ?? path, argumentMap };
  }),
);

/** Where a JSON Pointer leads from the object that holds a slot, or a list of slots. */
export function pathBeside({ path }: Field, pointer: string): Path | undefined {
  const down = parsePointer(pointer);
  const holderDepth = path.findLastIndex((key) => typeof key === "string");
  return down && [...path.slice(0, holderDepth), ...down];
}

/** The uses of a reference: of a case map, the one that its selector or that field's default picks, if either does. */
export function usesAt(field: Field): readonly string[] {
  const { resource, slot } = field;
  const { by, cases } = recordOf(slot?.written.use);
  const path = typeof by === "string" ? pathBeside(field, by) : undefined;
  if (path === undefined) return slot?.uses ?? [];
  const holder = resource.fieldAt(path.slice(0, -1));
  const fallback = annotation(schemaBelow(holder?.schema, path.at(-1) ?? "") ?? ANY, "default");
  const chosen = getOwn(recordOf(cases), String(resource.fieldAt(path)?.value ?? fallback));
  return chosen === undefined ? (slot?.uses ?? []) : textsOf(chosen);
}
