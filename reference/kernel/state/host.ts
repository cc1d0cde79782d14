import type { Scrubber } from "../../logging/index.ts";
import type { Files } from "../../manifest/index.ts";
import type { Rehearsal } from "./rehearsal.ts";

/** A dispatch that has ended. Its payloads have their sensitive nodes redacted. */
export interface Span {
  readonly resource: string;
  readonly inputs?: unknown;
  readonly outputs?: unknown;
  readonly code?: string;
}

export interface Writer {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** Everything that the kernel takes from the world. It touches no process state of its own. */
export interface Host {
  readonly files: Files;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly cwd: string;
  readonly stdout: Writer;
  readonly stderr: Writer;
  /** The exports of the ES module at an absolute path. */
  importModule(path: string): Promise<Readonly<Record<string, unknown>>>;
  /** Called at load with the variables that needs were read from, which no controller may see. */
  hideVariables?(names: readonly string[]): void;
  /** Learns every sensitive value, and keeps it out of the log. */
  readonly scrubber?: Scrubber;
  /** Set where the start is only rehearsed. */
  readonly rehearsal?: Rehearsal;
  onSpan?(span: Span): void;
}
