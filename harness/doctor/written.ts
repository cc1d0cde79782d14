// The shape of the files in ./cases. docs/doctor.md explains how to write one.
import type { Capability } from "../protocol/index.ts";
import type { WrittenStep } from "../suite/written.ts";
import type { Layer } from "./finding.ts";

export type Fields = Record<string, unknown>;

/** What manifests are made from. A check's is merged over its topic's, and that over the one in setup.yaml. */
export interface Setup {
  /** Further keys of the two module documents. */
  application?: Fields;
  library?: Fields;
  /** By name. `probe` and `fields` are short for a definition's controller and its schema's properties. */
  kinds?: Record<string, Fields>;
  /** The resources of the library, and those of the application. */
  exported?: Record<string, Fields>;
  resources?: Record<string, Fields>;
  /** Texts, beside or in place of the two manifests. */
  files?: Record<string, unknown>;
  env?: Record<string, string>;
  cwd?: string;
}

/** What a check may say that a case of the suite cannot. */
export interface Leniency {
  /** Whether a call may fail, since only what it recorded is judged. */
  recordsOnly?: boolean;
  /** An event whose record is a sorted list, whatever else it holds. */
  sorted?: string;
  /** A member of the last result that a kernel need not give. */
  mayLack?: string;
}

export interface WrittenCheck extends Setup, Leniency {
  id?: string;
  title: string;
  /** The checks that must hold for a failure of this one to mean anything. */
  after?: string[];
  /** Who else could cause the same symptom: `adapter`, `kernel` or a probe. */
  or?: string[];
  /** Beyond the capabilities that its manifests and steps show. */
  requires?: Capability[];
  /** It stands in for another check, on a runtime that lacks this. */
  without?: Capability;
  /** The one topic that it is for, where several share their checks. */
  only?: string;
  steps: WrittenStep[];
}

export interface WrittenTopic extends Setup {
  /** Several share the checks. `$PROBE` stands for each in turn. */
  topic: string | string[];
  layer: Layer;
  after?: string[];
  /** The suite uses it only on a runtime with one of these. */
  usedWith?: Capability[];
  /** For a resource probe, the values that common.yaml asks for. */
  common?: Fields;
  checks: WrittenCheck[];
}
