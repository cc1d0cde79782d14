export const REPORT_FORMAT = 1;
export const STATUSES = ["pass", "fail", "error", "unsupported", "known", "exempt", "advisory"] as const;
export type Status = (typeof STATUSES)[number];
export type Level = "must" | "should" | "reading";

/** Why a case did not pass. */
export interface Failure {
  /** `fail` is a wrong answer; `error` is none, or one outside the protocol. */
  kind: "fail" | "error" | "unsupported";
  /** What identifies this failure in a baseline: its step, and its code or value. */
  signature: string;
  /** Counted from 1. */
  step?: number;
  /** The step, as a case writes it. */
  action?: string;
  expected: string;
  actual: string;
  /** The end of what the runtime wrote to stderr, for an error. */
  stderr?: string;
}

export interface CaseResult {
  id: string;
  /** Its place in the suite. */
  index: number;
  title: string;
  clauses: string[];
  level: Level;
  file: string;
  line: number;
  control?: string;
  status: Status;
  /** The first thing that went wrong. */
  failure?: Failure;
  /** Whatever else did, in steps that do not depend on a failed one. */
  otherFailures?: Failure[];
  /** The capabilities that it needs and the runtime lacks. Its steps that need none of them still ran. */
  missing?: string[];
  /** It ran because a selected case has it as its control. */
  onlyAsControl?: true;
  /** It did not fail the gate when it was tried again in a process of its own. */
  passesAlone?: true;
  /** What was sent, for a case that ran and did not pass. */
  files?: Record<string, string | { base64: string }>;
  /** The command that runs it alone, for a case that did not pass. */
  rerun?: string;
  /** Why it is exempt, or the reason that the baseline gives. */
  reason?: string;
  /** How it departs from the baseline, with the entry that it has there. */
  change?: {
    kind: "new-failure" | "changed-failure" | "new-pass";
    was?: string;
    suite?: SuiteChange;
    formerId?: string;
  };
}

/** What became of a case in the suite itself since a baseline saw it. */
export type SuiteChange = "new" | "renamed" | "relevelled" | "rewritten";

export interface BaselineFacts {
  file: string;
  digest: string;
  /** The command that accepts the changes. */
  update: string;
  lostCapabilities: string[];
  orphans: string[];
  /** What is worth knowing and does not gate. */
  notes?: string[];
  /** The lines that this run's update wrote or took away. */
  updated?: Record<"added" | "changed" | "dropped", string[]>;
}

export interface ReportClause {
  id: string;
  document: string;
  section: string;
  level: Level;
  summary: string;
  checklist: number[];
  /** How many `must` cases of the whole suite cite it, run or not. */
  mustCases: number;
}

export interface Report {
  format: typeof REPORT_FORMAT;
  /** Whether the gate is green. */
  ok: boolean;
  /** What fails the gate, cases aside. */
  problems: string[];
  runtime: { name: string; version: string; capabilities: string[] };
  suite: { digest: string; size: number };
  /** `size` is how many cases all the shards hold together. */
  selection: { filter: string[]; clause: string[]; shard?: { index: number; count: number }; size: number };
  baseline?: BaselineFacts;
  summary: Record<"total" | Status, number>;
  clauses: ReportClause[];
  cases: CaseResult[];
}

export interface ReporterOptions {
  color?: boolean;
  /** Whether to show the items of the contract's §6. */
  checklist?: boolean;
}

export type Reporter = (report: Report, options: ReporterOptions) => string;

/** Whether a case fails the gate. */
export function gates({ status, change }: CaseResult): boolean {
  return status === "fail" || status === "error" || status === "unsupported" || change !== undefined;
}

export function failuresOf({ failure, otherFailures = [] }: CaseResult): Failure[] {
  return failure ? [failure, ...otherFailures] : [];
}

export function isWholeSuite({ filter, clause, shard }: Report["selection"]): boolean {
  return filter.length === 0 && clause.length === 0 && shard === undefined;
}
