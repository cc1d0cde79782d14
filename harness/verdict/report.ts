import {
  type CaseResult,
  gates,
  isWholeSuite,
  REPORT_FORMAT,
  type Report,
  type ReportClause,
  STATUSES,
} from "../../reporters/index.ts";
import type { Suite } from "../suite/index.ts";

type Facts = Pick<Report, "runtime" | "suite" | "selection" | "baseline" | "clauses" | "cases">;

export const NOTHING_PASSED = "none of the selected cases passed";

/** A case that gates says enough by itself, and a control that was only brought along says nothing. */
function showsSomething(result: CaseResult): boolean {
  return gates(result) || (result.status === "pass" && !result.onlyAsControl);
}

/** The report of these facts: the one place where the gate is decided. */
export function conclude({ runtime, suite, selection, baseline, clauses, cases }: Facts): Report {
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
    clauses,
    cases,
  };
}

export function declaresNothing(capabilities: readonly string[]): boolean {
  return !capabilities.includes("check") && !capabilities.includes("start");
}

function summarize(cases: readonly CaseResult[]): Report["summary"] {
  const counts = STATUSES.map((status) => [status, cases.filter((result) => result.status === status).length]);
  return { total: cases.length, ...Object.fromEntries(counts) };
}

export function clauseTable({ clauses, cases }: Suite): ReportClause[] {
  const counts = new Map<string, number>();
  for (const { level, clauses: ids } of cases) {
    if (level === "must") for (const id of new Set(ids)) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return clauses.map(({ id, document, section, level, summary, checklist }) => {
    return { id, document, section, level, summary, checklist, mustCases: counts.get(id) ?? 0 };
  });
}
