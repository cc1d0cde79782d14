import type { SpecDocument } from "../../reporters/report.ts";
import type { Capability, Files, Frame, Step } from "../protocol/index.ts";

export const SHIPPED_NAME = "telo-conform";

export const LEVELS = ["must", "should", "reading"] as const;
export type Level = (typeof LEVELS)[number];

export interface Clause {
  id: string;
  document: string;
  section: string;
  level: Level;
  binds: ("checker" | "runtime")[];
  codes: string[];
  summary: string;
  why?: string;
  /** The items of the contract's §6 that it stands under. */
  checklist: number[];
  file: string;
  line: number;
}

/**
 * An expected value: a typed frame in which a bare number stands for that value in any representation, with the further
 * tags `number` (an integer past 2^53), `some`, `has`, `either`, `contains`, `path` and `any`.
 */
export type Pattern = Frame;

export interface ExpectedDiagnostic {
  /** A code, or `any`. */
  code: string;
  severity: "error" | "warning" | "any";
  file?: string;
  path?: string;
  count?: number;
  mentions?: string[];
}

export interface ExpectedFailure {
  /** Alternatives; `any` accepts every failure. */
  codes: string[];
  data?: Pattern;
  mentions?: string[];
  cause?: string;
  orAtStart?: string[];
}

export interface Expectations {
  reports?: ExpectedDiagnostic[];
  also?: string[];
  omits?: string[];
  fails?: ExpectedFailure;
  /** The static codes with which a start's analysis may refuse first. `any` is every code that lacks `ERR_`. */
  orStatic?: string[];
  /** The start meets a form that a runtime need not accept. A refusal excuses the steps that would have used it. */
  mayRefuse?: true;
  returns?: Pattern;
  /** A list gives alternatives. */
  json?: string | string[];
  recorded?: Record<string, Pattern>;
  order?: string[];
  logged?: Pattern[];
  spans?: Record<string, Pattern>[];
  conceals?: string[];
}

export interface CaseStep {
  send: Step;
  expect: Expectations;
  /** Set by a plan, for a step that is not sent. It keeps its place, so that the others keep their numbers. */
  omitted?: true;
}

export interface Script {
  steps: CaseStep[];
  /** Stated and derived, with those of the control. */
  needs: Capability[];
  /** Those without which no step means anything. Each of the others is needed only by some steps. */
  sharedNeeds: Capability[];
}

export interface Case extends Script {
  id: string;
  title: string;
  clauses: string[];
  level: Level;
  /** The control's full id. */
  control?: string;
  file: string;
  line: number;
  /** As they are sent, but with `probe:Name` not yet spelled. */
  files: Files;
  /** What of the manifest language they use. */
  features: string[];
  env: Record<string, string>;
  cwd: string;
  /** Changes with what is sent or expected, and not with the id, title or clauses. */
  print: string;
  without?: Script & { capability: Capability };
}

export interface SuiteDocument extends SpecDocument {
  /** The codes that it names. */
  codes: string[];
}

export interface Suite {
  /** The name of the folder or file, or the package's for the shipped cases. */
  name: string;
  /** Changes whenever a case does. */
  digest: string;
  /** Whether these are cases of this package, to which the reference is held more strictly. */
  shipped: boolean;
  documents: SuiteDocument[];
  clauses: Clause[];
  cases: Case[];
}

/** The steps that use the application of the start at `index`: those up to the next start, checks aside. */
export function stepsUsing(steps: readonly CaseStep[], index: number): CaseStep[] {
  const later = steps.slice(index + 1);
  const next = later.findIndex(({ send }) => send.op === "start");
  return later.slice(0, next < 0 ? undefined : next).filter(({ send }) => send.op !== "check");
}

/** The parts of a case that do not depend on one another: each check, and each start with the steps that use it. */
export function partsOfCase(steps: readonly CaseStep[]): CaseStep[][] {
  return steps.flatMap((step, index) => {
    if (step.omitted) return [];
    if (step.send.op === "start") return [[step, ...stepsUsing(steps, index)]];
    return step.send.op === "check" ? [[step]] : [];
  });
}

/**
 * The steps for a runtime that can start without analysis. Each start that its analysis may refuse is repeated without
 * one, after the written steps, so that the kernel must answer for itself.
 */
export function withUnanalysed(steps: readonly CaseStep[]): CaseStep[] {
  const repeats = steps.flatMap(({ send, expect: { orStatic, ...expect } }, index): CaseStep[] =>
    orStatic && send.op === "start" ? [{ send: { ...send, analyse: false }, expect }, ...stepsUsing(steps, index)] : [],
  );
  // Copies, since a step is known by its identity.
  return [...steps, ...repeats.map((step) => ({ ...step }))];
}

/** Whether these steps expect or allow a refusal, and so prove nothing without a control. */
export function isNegative(steps: readonly CaseStep[]): boolean {
  return steps.some(
    ({ expect }) => expect.fails || expect.mayRefuse || expect.reports?.some(({ severity }) => severity !== "warning"),
  );
}
