import { annotation, branches, provenanceOf, type Schema } from "../schema/index.ts";
import { derived, freezeDeep, isRecord, recordOf, textOf, textsOf, type Values } from "../values/index.ts";
import type { Field } from "./fields.ts";
import type { Kind } from "./kind.ts";
import { lookUpKind } from "./lookup.ts";
import type { Module } from "./module.ts";

/** An `x-telo-ref`, read in the module that declares it. */
export interface Slot {
  /** The kinds and capabilities that it accepts. */
  readonly kinds: readonly Kind[];
  /** The names among its constraints that resolve to nothing. */
  readonly unresolved: readonly string[];
  /** Every use that it can take: all the cases of a case map. */
  readonly uses: readonly string[];
  /** A JSON Pointer to the call's argument map, from the object that holds the slot. */
  readonly inputs?: string;
  /** The annotation in its object form. */
  readonly written: Values;
  /** A step's `invoke`: it is resolved at dispatch, so it orders nothing. */
  readonly isStep?: boolean;
}

/** The slot that one node declares itself. */
export const slotDeclaredBy: (node: Schema) => Slot | undefined = derived((node) => {
  const mark = node["x-telo-ref"];
  if (mark === undefined) return undefined;
  const written: Values = isRecord(mark) ? mark : { kind: mark, use: "call" };
  const names = textsOf(written.kind);
  const found = names.map((name) => lookUpKind(provenanceOf(node)?.owner as Module, name).found);
  const uses = isRecord(written.use)
    ? Object.values(recordOf(written.use.cases)).flatMap(textsOf)
    : textsOf(written.use);
  const kinds = found.filter((kind) => kind !== undefined);
  // Whatever its stated use, a slot that takes only types names a shape.
  const namesShape = kinds.length > 0 && kinds.every((kind) => kind.capability === "Telo.Type") && !isRecord(mark);
  const unresolved = names.filter((_, index) => found[index] === undefined);
  return freezeDeep({
    kinds,
    unresolved,
    uses: namesShape ? ["schema"] : uses,
    inputs: textOf(written.inputs),
    written,
  });
});

/** The slot at a node: its own, or that of the branches of a union, taken together. */
export const slotOf: (schema: Schema) => Slot | undefined = derived((schema) => {
  const slots = branches(schema).flatMap((node) => slotDeclaredBy(node) ?? []);
  if (slots.length < 2) return slots[0];
  return freezeDeep({
    ...(slots[0] as Slot),
    kinds: slots.flatMap((slot) => slot.kinds),
    unresolved: slots.flatMap((slot) => slot.unresolved),
    uses: [...new Set(slots.flatMap((slot) => slot.uses))],
  });
});

/** Whether a node takes a reference and nothing else, as opposed to a union that also admits data. */
export const isOnlySlot: (schema: Schema) => boolean = derived((schema) => {
  const union = schema.anyOf ?? schema.oneOf;
  return annotation(schema, "x-telo-ref") !== undefined || (union?.every(isOnlySlot) ?? false);
});

export function namesShape(slot: Slot | undefined): boolean {
  return slot?.uses.every((use) => use === "schema") ?? false;
}

/** The kinds that a reference must fit, or none if they are not all known. At an import, the library's input says. */
export function kindsAcceptedAt({ resource, path, slot }: Field): readonly Kind[] {
  if (resource.home !== "import") return slot?.unresolved.length === 0 ? slot.kinds : [];
  const input = resource.module.imports.get(resource.name)?.module?.block.named.get(String(path[1]));
  return path[0] === "resources" && input?.home === "input" && input.kind ? [input.kind] : [];
}
