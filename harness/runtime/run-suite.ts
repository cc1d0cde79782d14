import type { CaseResult, Report } from "../../reporters/index.ts";
import { type Case, furtherOptions, type Selection, type Suite, selectCases, selector } from "../suite/index.ts";
import { clauseTable, conclude, countFeatures, documentTable, grade, type Redactor } from "../verdict/index.ts";
import { attemptAll, type Trial } from "./attempts.ts";

export interface Run extends Omit<Trial, "cases" | "persevere"> {
  selection: Selection;
  redactor: Redactor;
  /** The command that runs one case alone. */
  rerun(id: string): string;
}

/** Runs the selected cases, and gives the report with no baseline applied. */
export async function runSuite(run: Run): Promise<Report> {
  const { suite, selection, redactor } = run;
  const { filter = [], clause = [], shard } = selection;
  const cases = selectCases(suite, selection);
  const { hello, attempts } = await attemptAll({ ...run, cases });
  const capabilities = [...new Set(hello.capabilities)];
  const size = shard ? selectCases(suite, { ...selection, shard: undefined }).length : cases.length;
  const isNamed = selector(suite, selection);
  const results = grade(attempts, { ...run, capabilities });
  const caseOf = ({ index }: CaseResult): Case => suite.cases[index] as Case;
  const options = furtherOptions(selection);
  return conclude({
    runtime: { name: redactor.text(hello.name), version: redactor.text(hello.version), capabilities },
    suite: { digest: suite.digest, size: suite.cases.length },
    selection: { filter, clause, ...(options.length > 0 && { options }), ...(shard && { shard }), size },
    documents: documentTable(suite),
    clauses: clauseTable(suite),
    passingFeatures: countFeatures(results.filter(({ status }) => status === "pass").map(caseOf)),
    cases: results.map((result) => (isNamed(caseOf(result)) ? result : { ...result, onlyAsControl: true })),
  });
}

/** Gives, for some ids, a suite of those cases and their controls, at a cost that does not grow with the whole. */
export function excerpter(suite: Suite): (ids: readonly string[]) => Suite {
  const byId = new Map(suite.cases.map((subject, index) => [subject.id, { subject, index }]));
  return (ids) => {
    const chosen = new Set<{ subject: Case; index: number }>();
    for (const id of ids)
      for (let link = byId.get(id); link; link = byId.get(link.subject.control ?? "")) chosen.add(link);
    const cases = [...chosen].sort((left, right) => left.index - right.index).map(({ subject }) => subject);
    const cited = new Set(cases.flatMap(({ clauses }) => clauses));
    return { ...suite, cases, clauses: suite.clauses.filter(({ id }) => cited.has(id)) };
  };
}
