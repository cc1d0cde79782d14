import { factsOf } from "../values/index.ts";
import type { Schema } from "./schema.ts";

/** Where a linked node comes from. */
export interface Provenance {
  /** The module that declares it. */
  readonly owner?: unknown;
}

/** Undefined for what is no linked node. */
export function provenanceOf(node: Schema): Provenance | undefined {
  return factsOf(node).get(provenanceOf) as Provenance | undefined;
}

export function setProvenance(node: Schema, provenance: Provenance | undefined): void {
  factsOf(node).set(provenanceOf, provenance);
}
