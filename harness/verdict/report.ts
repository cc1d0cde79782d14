import { causesOf } from "../../reporters/causes.ts";
import { failedCases } from "../../reporters/findings.ts";
import {
  type CaseResult,
  type FeatureCounts,
  gates,
  isWholeSuite,
  type Level,
  REPORT_FORMAT,
  type Report,
  type ReportClause,
  type SpecDocument,
  STATUSES,
} from "../../reporters/index.ts";
import { byClause } from "../../reporters/outline.ts";
import { unlocksOf } from "../../reporters/unlocks.ts";
import { capabilitiesOf } from "../protocol/index.ts";
import type { Case, Suite } from "../suite/index.ts";

type Facts = Omit<Report, "format" | "ok" | "problems" | "summary" | "causes" | "unlocks">;

export const NOTHING_PASSED = "none of the selected cases passed";

/** A case that gates says enough by itself, and a control that was only brought along says nothing. */
function showsSomething(result: CaseResult): boolean {
  return gates(result) || (result.status === "pass" && !result.onlyAsControl);
}

/** The report of these facts: the one place where the gate is decided. */
export function conclude(facts: Facts): Report {
  const { runtime, suite, selection, baseline, passingFeatures, documents, clauses, cases } = facts;
  const problems = [
    ...(declaresNothing(runtime.capabilities)
      ? ["the runtime declares neither `check` nor `start`, so no case can run"]
      : []),
    ...(baseline || declaresNothing(runtime.capabilities) || cases.some(showsSomething) ? [] : [NOTHING_PASSED]),
    ...(baseline?.lostCapabilities ?? []).map(
      (name) => `the runtime has lost the capability ${name}, which the baseline lists`,
    ),
    ...(isWholeSuite(selection) ? (baseline?.orphans ?? []) : []).map(
      (id) => `the baseline has an entry for ${id}, which names no case`,
    ),
  ];
  const ok = problems.length === 0 && !cases.some(gates);
  return {
    format: REPORT_FORMAT,
    ok,
    problems,
    runtime,
    suite,
    selection,
    ...(baseline && { baseline }),
    summary: summarize(cases),
    causes: causesOf(failedCases(cases), { passingFeatures }),
    unlocks: unlocksOf(cases),
    ...(passingFeatures && { passingFeatures }),
    ...(documents && { documents }),
    clauses,
    cases,
  };
}

export function declaresNothing(capabilities: readonly string[]): boolean {
  return !capabilities.includes("check") && !capabilitiesOf(capabilities).has("start");
}

function summarize(cases: readonly CaseResult[]): Report["summary"] {
  const counts = STATUSES.map((status) => [status, cases.filter((result) => result.status === status).length]);
  return { total: cases.length, ...Object.fromEntries(counts) };
}

export function clauseTable({ clauses, cases }: Suite): ReportClause[] {
  const citing = byClause(cases);
  return clauses.map(({ id, document, section, level, summary, why, checklist }) => {
    const count = (wanted: Level): number => citing.get(id)?.filter((each) => each.level === wanted).length ?? 0;
    const optional = { ...(count("should") > 0 && { shouldCases: count("should") }), ...(why && { why: why.trim() }) };
    return { id, document, section, level, summary, checklist, mustCases: count("must"), ...optional };
  });
}

/** A suite of other people's cases leaves out the documents that none of them tests. */
export function documentTable({ documents, clauses, cases }: Suite): SpecDocument[] {
  const cited = new Set(cases.flatMap((subject) => subject.clauses));
  const tested = new Set(clauses.filter(({ id }) => cited.has(id)).map(({ document }) => document));
  return documents.filter(({ document }) => tested.has(document)).map(({ codes, ...rest }) => rest);
}

/** Counts that shards can add up, so that a merged report finds the same causes as one run. */
export function countFeatures(
  passed: readonly Case[],
  earlier: readonly Report["passingFeatures"][] = [],
): Report["passingFeatures"] {
  const count = (op: "check" | "start"): FeatureCounts => {
    const taking = passed.filter(({ steps }) => steps.some(({ send }) => send.op === op));
    const using = new Map<string, number>();
    const add = (feature: string, cases: number): unknown => using.set(feature, (using.get(feature) ?? 0) + cases);
    for (const { features } of taking) for (const feature of features) add(feature, 1);
    for (const counts of earlier)
      for (const [feature, cases] of Object.entries(counts?.[op].using ?? {})) add(feature, cases);
    const total = earlier.reduce((sum, counts) => sum + (counts?.[op].total ?? 0), taking.length);
    return { total, using: Object.fromEntries([...using].sort(([left], [right]) => (left < right ? -1 : 1))) };
  };
  return { check: count("check"), start: count("start") };
}
