import { runtimeName } from "../findings.ts";
import { byClause, documentsOf, groupBy, outline } from "../outline.ts";
import type { CaseResult, Report, ReportClause } from "../report.ts";
import { counted, inertLine } from "../text.ts";
import { CHANGES, type Change, changeOf, OUTCOMES, type Outcome, outcomeOf } from "./changes.ts";

/** How one runtime did on one clause: each outcome that it had, the worst first. Empty if it ran none of its cases. */
export type Cell = { outcome: Outcome; count: number }[];

export interface Row extends ReportClause {
  cells: Cell[];
  /** Each of its cases, as the last report to have it does. */
  cases: CaseResult[];
  /** Whether two reports differ in its worst outcome, or in what came of a case that both ran. */
  differs: boolean;
}

/** What happened between one report and the next. */
export interface Transition {
  title: string;
  /** Those that some case underwent. Each case is as the later report has it, and must cases come first. */
  changes: Map<Change, CaseResult[]>;
  /** What limits the comparison. */
  notes: string[];
}

export interface Comparison {
  columns: { name: string; report: Report; results: ReadonlyMap<string, CaseResult> }[];
  /** The clauses to show, in the spec's order. */
  rows: Row[];
  /** How many more clauses ran, with the same outcome in every report. */
  omitted: number;
  transitions: Transition[];
  /** Whether the reader has asked for nothing to be left out. */
  all: boolean;
}

export function compareReports(sources: readonly { file: string; report: Report }[], all: boolean): Comparison {
  const namesakes = groupBy(sources, ({ report }) => runtimeName(report));
  const columns = sources.map(({ file, report }) => {
    const name = runtimeName(report);
    const results = new Map(report.cases.map((result) => [result.id, result]));
    return { name: namesakes.get(name)?.length === 1 ? name : `${name} (${inertLine(file)})`, report, results };
  });
  const citing = sources.map(({ report }) => byClause(report.cases));
  const clauses = new Map(sources.flatMap(({ report }) => report.clauses.map((clause) => [clause.id, clause])));
  const hasChanged = ({ id }: CaseResult): boolean => {
    const runs = columns.flatMap(({ results }) => results.get(id) ?? []);
    return runs.some((run, index) => changeOf(runs[index - 1] ?? run, run));
  };
  const rows = outline([...clauses.values()], documentsOf(...sources.map(({ report }) => report.documents).reverse()))
    .flatMap(({ sections }) => sections.flatMap(({ items }) => items))
    .map((clause): Row => {
      const groups = citing.map((each) => each.get(clause.id) ?? []);
      const cells = groups.map(cellOf);
      const cases = [...new Map(groups.flat().map((result) => [result.id, result])).values()];
      const differs = new Set(cells.flatMap(([worst]) => worst?.outcome ?? [])).size > 1 || cases.some(hasChanged);
      return { ...clause, cells, cases, differs };
    })
    .filter(({ cells }) => cells.filter((cell) => cell.length > 0).length > (all ? 0 : 1));
  const shown = rows.filter(({ differs }) => all || differs);
  const transitions = columns.flatMap((after, index) => {
    const before = columns[index - 1];
    return before ? [transition(before, after)] : [];
  });
  return { columns, rows: shown, omitted: rows.length - shown.length, transitions, all };
}

function cellOf(cases: readonly CaseResult[]): Cell {
  const groups = groupBy(cases, outcomeOf);
  return OUTCOMES.map((outcome) => ({ outcome, count: groups.get(outcome)?.length ?? 0 })).filter(
    ({ count }) => count > 0,
  );
}

function mustFirst(left: CaseResult, right: CaseResult): number {
  return Number(right.level === "must") - Number(left.level === "must");
}

type Column = Comparison["columns"][number];

function transition(before: Column, after: Column): Transition {
  const shared = after.report.cases.filter(({ id }) => before.results.has(id));
  const unshared = before.results.size + after.results.size - 2 * shared.length;
  const groups = groupBy(shared.sort(mustFirst), (result) =>
    changeOf(before.results.get(result.id) as CaseResult, result),
  );
  const changes = (Object.keys(CHANGES) as Change[]).filter((change) => groups.has(change));
  return {
    title: `${before.name} → ${after.name}`,
    changes: new Map(changes.map((change) => [change, groups.get(change) ?? []])),
    notes: [
      ...(before.report.suite.digest === after.report.suite.digest
        ? []
        : ["The suites differ, so a case may itself have changed."]),
      ...(unshared > 0 ? [`Not compared, as only one of the two ran them: ${counted(unshared, "case")}.`] : []),
    ],
  };
}

/** Whether a `must` case that passed in one report does not in the next. */
export function hasRegressed({ transitions }: Comparison): boolean {
  const lost = transitions.flatMap(({ changes }) => [changes.get("broke") ?? [], changes.get("stopped running") ?? []]);
  return lost.some((cases) => cases.some(({ level }) => level === "must"));
}

export function cellText(cell: Cell): string {
  return cell.map(({ outcome, count }) => `${count} ${outcome}`).join(", ") || "not run";
}

export function transitionText({ title, changes }: Transition): string {
  const kinds = new Set<Change>(["fixed", "broke", ...changes.keys()]);
  return `${title}: ${[...kinds].map((change) => `${changes.get(change)?.length ?? 0} ${change}`).join(", ")}`;
}

export function omittedText({ omitted }: Comparison): string {
  return omitted > 0 ? `The reports agree on ${counted(omitted, "clause")} not shown; --all shows them.` : "";
}

/** Why a case does not pass, in a line. */
export function causeOf({ failure, reason }: CaseResult): string {
  return inertLine(failure?.signature || failure?.actual || reason || "");
}

/** The first `limit` of these cases, and a line about the rest. */
export function capped(cases: readonly CaseResult[], limit: number, { all }: Comparison): [CaseResult[], string[]] {
  const listed = cases.slice(0, all ? undefined : limit);
  const rest = cases.length - listed.length;
  return [listed, rest > 0 ? [`And ${counted(rest, "more case")}, which --all lists.`] : []];
}
