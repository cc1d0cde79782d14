import { type EntryPoint, REPORT_DUE } from "../../needs/index.ts";
import type { TeloError } from "../../values/index.ts";
import type { Cell } from "../state/index.ts";

export function reportsDue(cell: Cell, entryPoint: EntryPoint): ReadonlyMap<string, TeloError> | undefined {
  const isDue = REPORT_DUE.get(cell.kind?.capability ?? "") === entryPoint;
  return isDue ? cell.unverified : undefined;
}

/** Fails an entry point that returns while a report that was due by then is missing or refused. */
export function demandReports(cell: Cell, entryPoint: EntryPoint): void {
  const [refusal] = reportsDue(cell, entryPoint)?.values() ?? [];
  if (refusal) throw refusal;
}
