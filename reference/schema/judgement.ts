import { deeper, isRecord } from "../values/index.ts";
import type { Issues } from "./issue.ts";
import type { Schema } from "./schema.ts";

/** Marks a value that is not known yet, such as an expression. It satisfies any node. */
export type StandsIn = (value: unknown) => boolean;

/** One validation under way. */
export interface Judgement {
  readonly standsIn: StandsIn | undefined;
  /** How often a value has passed unseen. A pass is certain only where this did not rise on the way. */
  doubts: number;
  judge(schema: Schema, value: unknown, depth: number): Issues;
  /** Judges the same value against one more schema, such as a branch, leaving `doubts` as it was. */
  attempt(schema: Schema, value: unknown, depth: number): Outcome;
}

export interface Outcome {
  readonly found: Issues;
  /** Whether it would pass whatever its stand-ins turn out to be. */
  readonly isCertain: boolean;
}

/** What some keywords of a schema demand of a value. */
export type Check<Value = unknown> = (value: Value, depth: number, judgement: Judgement) => Issues;

export function holdsStandIn(value: unknown, standsIn: StandsIn | undefined, depth = 0): boolean {
  if (standsIn === undefined) return false;
  if (standsIn(value)) return true;
  const isContainer = Array.isArray(value) || isRecord(value);
  return isContainer && Object.values(value).some((member) => holdsStandIn(member, standsIn, deeper(depth)));
}

/** Lets a value pass whose verdict hangs on a stand-in inside it. */
export function isInDoubt(value: unknown, judgement: Judgement): boolean {
  if (!holdsStandIn(value, judgement.standsIn)) return false;
  judgement.doubts++;
  return true;
}
