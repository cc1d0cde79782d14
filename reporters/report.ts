import type { Texts } from "./texts.ts";

export const REPORT_FORMAT = 1;
export const STATUSES = ["pass", "fail", "error", "unsupported", "known", "exempt", "advisory"] as const;
export type Status = (typeof STATUSES)[number];
export type Level = "must" | "should" | "reading";

export type Files = Record<string, string | { base64: string }>;

/** Why a case did not pass. */
export interface Failure {
  /** `fail` is a wrong answer; `error` is none, or one outside the protocol. */
  kind: "fail" | "error" | "unsupported";
  /** What identifies this failure in a baseline: its step, and its code or value. */
  signature: string;
  /** What it shares with other failures of its cause. */
  symptom?: string;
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
  files?: Files;
  /** What of the manifest language it uses, for the same cases. */
  features?: string[];
  /** The length of its files and steps, for a case that did not pass. */
  size?: number;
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

/** Failures that seem to have one cause. */
export interface Cause {
  summary: string;
  cases: string[];
  /** The most cited first. */
  clauses: string[];
  smallest: string;
  /** The command that runs these cases, or their files if they are many. */
  rerun?: string;
}

export interface Unlock {
  capability: string;
  /** How many must cases lack only this. */
  cases: number;
  /** How many lack it at all. */
  waiting: number;
  smallest: string;
  docs: string;
}

/** Of the passing cases that take some step: how many there are, and how many use each feature. */
export interface FeatureCounts {
  total: number;
  using: Record<string, number>;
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
  /** Likewise, where there are any. */
  shouldCases?: number;
  /** What a reading settles, and why so. */
  why?: string;
}

export const ASIDES = ["rationale", "example", "out of scope", "not observable"] as const;

/** A sentence, list item, table row, code block or heading of the spec, and what became of it. */
export interface Sentence {
  print: string;
  section: string;
  /** The strongest RFC 2119 key word in it. */
  keyword?: "MUST" | "SHOULD";
  clauses?: string[];
  /** The part of it that its clauses do not reach, and why. */
  untested?: string;
  aside?: "heading" | (typeof ASIDES)[number];
  why?: string;
  /** It is new or has changed, and nobody has yet read it beside the cases. */
  review?: true;
}

export interface SpecDocument {
  /** The name by which clauses cite it. */
  document: string;
  title: string;
  /** In the order in which they read. */
  sections: { section: string; title?: string }[];
  /** Their fingerprints, and none of their words. Empty until those are taken. */
  sentences: Sentence[];
}

export interface Report {
  format: typeof REPORT_FORMAT;
  /** Whether the gate is green. */
  ok: boolean;
  /** What fails the gate, cases aside. */
  problems: string[];
  runtime: { name: string; version: string; capabilities: string[] };
  suite: { digest: string; size: number };
  /** `size` is how many cases all the shards hold together, and `options` are the words of any other selectors. */
  selection: {
    filter: string[];
    clause: string[];
    options?: string[];
    shard?: { index: number; count: number };
    size: number;
  };
  baseline?: BaselineFacts;
  summary: Record<"total" | Status, number>;
  /** These four are absent only from a report of release 0.1.0. */
  documents?: SpecDocument[];
  causes?: Cause[];
  unlocks?: Unlock[];
  passingFeatures?: Record<"check" | "start", FeatureCounts>;
  clauses: ReportClause[];
  cases: CaseResult[];
}

export interface ReporterOptions {
  color?: boolean;
  /** Whether to show the items of the contract's §6. */
  checklist?: boolean;
  /** For a page. */
  texts?: Texts;
}

export type Reporter = (report: Report, options: ReporterOptions) => string;

/** Whether a case fails the gate. */
export function gates({ status, change }: CaseResult): boolean {
  return status === "fail" || status === "error" || status === "unsupported" || change !== undefined;
}

/** Whether the runtime answered a case wrongly or not at all, whatever a baseline or the case's level made of that. */
export function isBroken({ failure }: CaseResult): boolean {
  return failure !== undefined && failure.kind !== "unsupported";
}

export function failuresOf({ failure, otherFailures = [] }: CaseResult): Failure[] {
  return failure ? [failure, ...otherFailures] : [];
}

export function isWholeSuite({ filter, clause, options = [], shard }: Report["selection"]): boolean {
  return filter.length + clause.length + options.length === 0 && shard === undefined;
}
