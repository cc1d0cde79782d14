// Generated from protocol.schema.json by `npm run generate`.

/**
 * One line of the telo-conform protocol, version 1.
 */
export type Message = Hello | Request | Reply;
export type FileContent =
  | string
  | {
      base64: string;
    };
export type Step = CheckStep | StartStep | TargetsStep | InvokeStep | ProvideStep | ReloadStep | StopStep;
/**
 * A Telo typed frame, embedded as JSON.
 */
export type Frame = null | boolean | number | string | Frame[] | { [member: string]: Frame };
export type Reply = Answer | Fault;

/**
 * The adapter's first line.
 */
export interface Hello {
  protocol: 1;
  name: string;
  version: string;
  /**
   * @maxItems 1000
   */
  capabilities: string[];
  /**
   * The package URL of a probe, with `{probe}` for its name.
   */
  probeUrl: string;
  /**
   * Whether several processes of this command may run at once, sharing no file, port or other state.
   */
  parallel?: boolean;
}
/**
 * One case, without its expectations.
 */
export interface Request {
  id: number;
  files: Files;
  env: {
    [k: string]: string;
  };
  cwd: string;
  steps: Step[];
}
/**
 * By path, relative to the case's folder.
 */
export interface Files {
  [k: string]: FileContent;
}
export interface CheckStep {
  op: "check";
  file: string;
}
export interface StartStep {
  op: "start";
  file: string;
  analyse?: boolean;
}
export interface TargetsStep {
  op: "targets";
}
export interface InvokeStep {
  op: "invoke";
  name: string;
  inputs: Frame;
  as?: "json";
}
export interface ProvideStep {
  op: "provide";
  name: string;
  as?: "json";
}
export interface ReloadStep {
  op: "reload";
  files: Files;
}
export interface StopStep {
  op: "stop";
}
/**
 * One outcome for each step of the request.
 */
export interface Answer {
  id: number;
  folder: string;
  outcomes: Outcome[];
}
export interface Outcome {
  skipped?: true;
  diagnostics?: Diagnostic[];
  value?: Frame;
  text?: string;
  error?: ErrorTree;
  records?: ProbeRecord[];
  logs?: string[];
  spans?: Span[];
}
export interface Diagnostic {
  code: string;
  severity: "error" | "warning";
  message?: string | null;
  file?: string | null;
  line?: number | null;
  column?: number | null;
  path?: string | null;
}
export interface ErrorTree {
  code?: string | null;
  message?: string | null;
  data?: Frame;
  causes?: ErrorTree[];
}
export interface ProbeRecord {
  resource: string;
  event: string;
  value: Frame;
}
export interface Span {
  resource: string;
  inputs?: Frame;
  outputs?: Frame;
  code?: string | null;
}
/**
 * The adapter could not serve the request, for a reason of its own.
 */
export interface Fault {
  /**
   * Null when the request could not be read.
   */
  id: number | null;
  fault: string;
}
