import type { Capability } from "../protocol/index.ts";

/** In the order in which to mend them. */
export const LAYERS = ["protocol", "language", "adapter", "probes"] as const;

export type Layer = (typeof LAYERS)[number];

/** What came of one check. */
export interface Finding {
  layer: Layer;
  /** A probe's name, or a part of the layer. */
  topic: string;
  /** What should hold. */
  title: string;
  /** `blocked`: it rests on a fault. `skipped`: for want of a capability. `unsure`: the answer may be right. */
  state: "ok" | "fault" | "blocked" | "skipped" | "unsure";
  missing?: Capability;
  /** Who else could have caused the fault: `adapter`, `kernel` or a probe. */
  or: string[];
  details: string[];
}

export function isFault({ state }: Finding): boolean {
  return state === "fault";
}
