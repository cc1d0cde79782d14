import { type CaseResult, isBroken, type Report } from "./report.ts";

const ITEMS = [
  "The nearest contract wins, unmerged",
  "A replacement without a mapping is refused",
  "Instances are bound as they are created",
  "invoke and provide are bound; run is not",
  "Every dispatch argument gets through",
  "Defaults go into a copy",
  "Inputs and outputs are validated",
  "Wide integers are written exactly",
  "Ambient codes are structured and uncounted",
  "An unresolvable contract is an error",
  "Throws stay under the ancestor's ceiling",
  "Module calls are bound and evaluated",
  "Function calls are bound",
  "x-telo-value-schema-from types its node",
];

export interface ChecklistItem {
  item: number;
  title: string;
  state: State;
  passed: number;
  /** How many of the run's cases stand under it. */
  total: number;
}

/** `met` only when every case that binds a runtime ran and passed, exempt ones aside. */
export type State = "met" | "partly met" | "broken" | "not run";

/** The state of some clauses, from those of their cases that ran. The suite's cases cite them `cited` times. */
export function stateOf(ids: ReadonlySet<string>, results: readonly CaseResult[], cited: number): State {
  if (results.some(isBroken)) return "broken";
  if (!results.some(({ status }) => status === "pass")) return "not run";
  const citations = results.flatMap((result) => [...new Set(result.clauses)].filter((id) => ids.has(id))).length;
  return citations >= cited && results.every(({ failure }) => !failure) ? "met" : "partly met";
}

/** The items of the contract's §6, judged from the `must` cases of the clauses beneath each. */
export function checklist({ clauses, cases }: Report): ChecklistItem[] {
  const binding = cases.filter(({ level }) => level === "must");
  return ITEMS.map((title, index) => {
    const beneath = clauses.filter((clause) => clause.checklist.includes(index + 1));
    const ids = new Set(beneath.map(({ id }) => id));
    const results = binding.filter((result) => result.clauses.some((id) => ids.has(id)));
    const cited = beneath.reduce((sum, { mustCases }) => sum + mustCases, 0);
    const passed = results.filter(({ status }) => status === "pass").length;
    return { item: index + 1, title, state: stateOf(ids, results, cited), passed, total: results.length };
  });
}
