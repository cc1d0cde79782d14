import { existsSync, readFileSync } from "node:fs";
import { PACKED_CLAUSES, PACKED_SUITE, unpackSuite } from "./packed.ts";
import type { Suite } from "./suite.ts";

export { derivedNeeds, needsOfStep } from "./capabilities.ts";
export { FRAME_TAGS, isObject, isTagged, type Members, tagged } from "./frames.ts";
export { furtherOptions, type Selection, type Shard, selectCases, selectionWords, selector } from "./select.ts";
export * from "./suite.ts";

/** The cases at `path`, or else the shipped ones, which the bundle holds ready-made. */
export async function loadSuite(path?: string): Promise<Suite> {
  const file = new URL(path === undefined ? PACKED_SUITE : PACKED_CLAUSES, import.meta.url);
  const packed = existsSync(file) ? unpackSuite(readFileSync(file, "utf8")) : undefined;
  if (packed && path === undefined) return packed;
  return (await import("./load.ts")).readSuite(path, packed?.clauses, packed?.documents);
}
