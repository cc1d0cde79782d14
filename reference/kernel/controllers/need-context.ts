import { slotOf } from "../../manifest/index.ts";
import {
  type Constraint,
  conceal,
  invalidReport,
  judgeReport,
  type NeedResolution,
  observedBy,
  observingSlots,
  type Provision,
  resolutionOf,
} from "../../needs/index.ts";
import { type Schema, schemaBelow } from "../../schema/index.ts";
import { childEntries, cloneValue, type Path, TeloError, toPointer } from "../../values/index.ts";
import { type Cell, ResolvedRef } from "../state/index.ts";

/** What a controller opens and verifies its needs with. Each takes a JSON Pointer into its own configuration. */
export interface NeedContext {
  resolveNeed(pointer: string): NeedResolution & { readonly target: unknown };
  verifyNeed(pointer: string, report: unknown): void;
}

interface NeedSlot {
  readonly ref: ResolvedRef;
  readonly observes: readonly Constraint[];
}

function needSlotsOf({ values, kind }: Cell): Map<string, NeedSlot> {
  const slots = new Map<string, NeedSlot>();
  const visit = (value: unknown, schema: Schema | undefined, path: Path): void => {
    if (schema === undefined) return;
    const slot =
      value instanceof ResolvedRef && value.declaration.kind?.form === "need-type" ? slotOf(schema) : undefined;
    if (slot) slots.set(toPointer(path), { ref: value as ResolvedRef, observes: observedBy(slot) });
    for (const [key, child] of childEntries(value)) visit(child, schemaBelow(schema, key), [...path, key]);
  };
  visit(values, kind?.schema, []);
  return slots;
}

/** Clauses: needs.read.opened-at-slot, needs.read.never-an-instance, needs.verify.observation-valid. */
export function createNeedContext(cell: Cell): NeedContext {
  let slots = observingSlots(cell.kind?.schema ?? {}).length > 0 ? needSlotsOf(cell) : undefined;
  const subjectAt = (pointer: string): string => `${cell.label}, at ${pointer}`;
  const unverified = new Map<string, TeloError>();
  for (const [pointer, { observes }] of slots ?? []) {
    if (observes.length > 0) unverified.set(pointer, invalidReport(subjectAt(pointer), "none was made in time"));
  }
  if (unverified.size > 0) cell.unverified = unverified;

  const open = (pointer: string): NeedSlot & { provision: Provision } => {
    slots ??= needSlotsOf(cell);
    const slot = slots.get(pointer);
    const provision = slot?.ref.ready().provision;
    if (slot && provision) return { ...slot, provision };
    throw new TeloError("ERR_REF_UNRESOLVED", `${subjectAt(pointer)}: it is no reference slot that holds a need`);
  };
  return {
    resolveNeed(pointer) {
      const { ref, provision } = open(pointer);
      // A template's entry, or the holder of an exported fulfilment, logs in a module that was supplied nothing.
      conceal(cell.log, provision);
      // Others read the same value, so the controller gets a copy.
      return { target: ref, ...(cloneValue(resolutionOf(provision)) as NeedResolution) };
    },
    verifyNeed(pointer, report) {
      const { observes, provision } = open(pointer);
      const refusal = judgeReport(subjectAt(pointer), provision, observes, report);
      unverified.delete(pointer);
      if (refusal === undefined) return;
      unverified.set(pointer, refusal);
      throw refusal;
    },
  };
}
