import type { Frame } from "../protocol/index.ts";

/** A case's tag for each tag of the typed frame. */
export const FRAME_TAGS: ReadonlyMap<string, string> = new Map([
  ["!int", "int"],
  ["!uint", "uint"],
  ["!double", "double"],
  ["!bytes", "bytes"],
  ["!timestamp", "google.protobuf.Timestamp"],
  ["!duration", "google.protobuf.Duration"],
  ["!url", "Telo.Url"],
  ["!map", "map"],
]);

export type Members = Record<string, Frame>;

export function tagged(tag: string, value: Frame): Frame {
  return { $telo: tag, value };
}

/** A double is a JSON number, but for the four that JSON cannot write. */
export function doubleFrame(value: number): Frame {
  if (Object.is(value, -0)) return tagged("double", "-0");
  return Number.isFinite(value) ? value : tagged("double", String(value));
}

export function isTagged(frame: Frame): frame is { $telo: string; value: Frame } {
  return isObject(frame) && typeof frame.$telo === "string";
}

export function isObject(frame: Frame): frame is Members {
  return typeof frame === "object" && frame !== null && !Array.isArray(frame);
}
