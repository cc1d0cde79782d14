import { derived, type Path, parsePointer } from "../values/index.ts";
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
