import { type CaseResult, isBroken, STATUSES, type Status } from "../report.ts";
import { type Markup, markup } from "./markup.ts";

const WORST_FIRST: readonly Status[] = ["error", "fail", "known", "advisory", "unsupported", "pass", "exempt"];

function countsOf(cases: readonly CaseResult[]): { status: Status; count: number }[] {
  const counts = STATUSES.map((status) => ({ status, count: cases.filter((each) => each.status === status).length }));
  return counts.filter(({ count }) => count > 0);
}

export function worstOf(cases: readonly CaseResult[]): Status | undefined {
  return WORST_FIRST.find((status) => cases.some((each) => each.status === status));
}

export function verdict(tone: Status, text: string): Markup {
  return markup`<b class="verdict ${tone}">${text}</b>`;
}

/** What the runtime did, which neither `known` nor `advisory` tells by itself. */
export function outcomeOf(result: CaseResult): "passed" | "failed" | "advisory" | "not run" {
  if (!isBroken(result)) return result.status === "pass" ? "passed" : "not run";
  return result.status === "advisory" ? "advisory" : "failed";
}

export function verdicts(cases: readonly CaseResult[]): Markup {
  return markup`<span class="verdicts">${countsOf(cases).map(({ status, count }) => markup`${verdict(status, `${count} ${status}`)} `)}</span>`;
}

export function bar(cases: readonly CaseResult[]): Markup {
  const counts = countsOf(cases);
  const text = counts.map(({ status, count }) => `${count} ${status}`).join(", ");
  const parts = counts.map(({ status, count }) => markup`<i class="${status}" style="flex:${count}"></i>`);
  return markup`<span class="bar" role="img" aria-label="${text}" title="${text}">${parts}</span>`;
}
