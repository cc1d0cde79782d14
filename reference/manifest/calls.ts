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
    const pointer = slot.slot?.inputs === undefined ? undefined : parsePointer(slot.slot.inputs);
    if (pointer === undefined) return [];
    const holder = slot.path.slice(
      0,
      slot.path.findLastIndex((key) => typeof key === "string"),
    );
    const argumentMap = resource.fieldAt([...holder, ...pointer]);
    return { slot, target: targetOf(slot).found, path: argumentMap?.path ?? [...holder, ...pointer], argumentMap };
  }),
);
