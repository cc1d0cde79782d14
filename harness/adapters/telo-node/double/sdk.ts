// Stands in for `@telorun/sdk`.

import { Cell, dispatchContext } from "../../../../reference/kernel/index.ts";
import { Computed } from "../../../../reference/manifest/index.ts";
import * as core from "../../../../reference/message/index.ts";
import * as values from "../../../../reference/values/index.ts";
import { toBranded, toReference } from "./values.ts";

export { StepEngine } from "../../../../reference/kernel/index.ts";
export { lookupLanguage, readMessage } from "../../../../reference/message/index.ts";
export { Stream } from "../../../../reference/values/index.ts";
export { celMapFromEntries, isCelMap } from "./values.ts";

export const VALUE_TYPES: ReadonlyMap<string, unknown> = new Map([["Telo.HostPath", {}]]);

export const encodeTypedFrame = (value: unknown): string => values.writeFrame(toReference(value));
export const decodeTypedFrame = (text: string): unknown => toBranded(values.readFrame(text));
export const writePlainJson = (value: unknown): string => values.writePlainJson(toReference(value));
export const isCompiledValue = (value: unknown): boolean => value instanceof Computed;
export const isTextRecord = (value: unknown): boolean => values.isRecord(value) && "computed" in value;

export function createCancellationSource(): { context: unknown; cancel(): void } {
  const controller = new AbortController();
  return { context: dispatchContext(controller.signal), cancel: () => controller.abort() };
}

export function getRefIdentity(instance: unknown): { kind: string; name: string } | undefined {
  const cell = Cell.of(instance);
  return cell && { kind: cell.kind?.canonical ?? "", name: cell.name };
}

export function textIdentity(text: { message: core.Message; context: string | null }): core.TextIdentity {
  return core.textIdentity(text.message, text.context);
}

/** Telo's core takes no object for a number, not even a uint. */
export function formatMessage(message: core.Message, lang: string, given: Record<string, unknown>): string {
  const known = Object.entries(given).map(([name, value]) => [name, typeof value === "object" ? null : value]);
  return core.formatMessage(message, lang, Object.fromEntries(known));
}
