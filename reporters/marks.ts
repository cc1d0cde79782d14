// What a run makes of each sentence of the spec.
import { type State, stateOf } from "./checklist.ts";
import { byClause } from "./outline.ts";
import type { Report, Sentence } from "./report.ts";
import type { Passage } from "./texts.ts";

export type Mark = State | "reading" | "set aside" | "changed" | "no clause";

export const MARKS: Record<Mark, string> = {
  met: "Every must and should case of its clauses passed",
  broken: "One of its must or should cases failed, whether or not a baseline knows it",
  "partly met": "None failed and some passed, but others did not run",
  "not run": "None of its cases ran whole",
  reading: "Only a reading: the spec is open here, so its cases do not gate",
  "set aside": "It asks nothing that a case could test",
  changed: "It is new, edited, moved or gone since it was fingerprinted, or awaits review",
  "no clause": "Nobody has yet given it a clause or set it aside",
};

export function marker({ clauses, cases }: Report): (passage: Pick<Passage, "change" | "was">) => Mark {
  const byId = new Map(clauses.map((clause) => [clause.id, clause]));
  const citing = byClause(cases);
  const binding = byClause(cases.filter(({ level }) => level !== "reading"));
  const tested = ({ clauses: ids = [] }: Sentence): Mark => {
    const known = [...new Set(ids)].flatMap((id) => byId.get(id) ?? []);
    const results = [...new Set(ids.flatMap((id) => binding.get(id) ?? []))];
    const cited = known.reduce((sum, { mustCases, shouldCases = 0 }) => sum + mustCases + shouldCases, 0);
    const isRead = known.some(({ id, level }) => level === "reading" || citing.has(id));
    if (cited + results.length === 0 && isRead) return "reading";
    const state = stateOf(new Set(ids), results, cited);
    // A clause that this report lacks, or that has no case, has shown nothing.
    const isWhole = ids.every((id) => citing.has(id) || byId.get(id)?.level === "reading");
    return state === "met" && !isWhole ? "partly met" : state;
  };
  return ({ change, was }) => {
    if (change !== "same" || !was || was.review) return "changed";
    if (was.clauses) return tested(was);
    return was.aside ? "set aside" : "no clause";
  };
}
