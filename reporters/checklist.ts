import type { CaseResult, Report } from "./report.ts";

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
  /** `met` only when every `must` case beneath the item ran and passed, exempt ones aside. */
  state: "met" | "partly met" | "broken" | "not run";
  passed: number;
  /** How many of the run's cases stand under it. */
  total: number;
}

/** The items of the contract's §6, judged from the clauses beneath each. */
export function checklist({ clauses, cases }: Report): ChecklistItem[] {
  const binding = cases.filter(({ level }) => level === "must");
  return ITEMS.map((title, index) => {
    const beneath = clauses.filter((clause) => clause.checklist.includes(index + 1));
    const ids = new Set(beneath.map(({ id }) => id));
    const results = binding.filter((result) => result.clauses.some((id) => ids.has(id)));
    const citations = results.flatMap((result) => [...new Set(result.clauses)].filter((id) => ids.has(id))).length;
    const whole = citations === beneath.reduce((sum, { mustCases }) => sum + mustCases, 0);
    const passed = results.filter(({ status }) => status === "pass").length;
    const met = whole && passed > 0 && results.every(({ failure }) => !failure);
    const state = results.some(isBroken) ? "broken" : met ? "met" : passed > 0 ? "partly met" : "not run";
    return { item: index + 1, title, state, passed, total: results.length };
  });
}

function isBroken({ failure }: CaseResult): boolean {
  return failure !== undefined && failure.kind !== "unsupported";
}
