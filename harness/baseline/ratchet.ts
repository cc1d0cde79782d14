import { createHash } from "node:crypto";
import { posix } from "node:path";
import { type CaseResult, counted, failuresOf, gates, type Report, type SuiteChange } from "../../reporters/index.ts";
import { groupBy } from "../../reporters/outline.ts";
import { capabilitiesOf } from "../protocol/index.ts";
import { type Case, type Selection, type Suite, selectCases } from "../suite/index.ts";
import { conclude, type Plan, planner } from "../verdict/index.ts";
import { type Baseline, formatBaseline } from "./file.ts";
import { meetsFormat1 } from "./format-1.ts";
import { type History, historiesOf, keyOf } from "./seen.ts";

const CHANGES: readonly SuiteChange[] = ["new", "renamed", "relevelled", "rewritten"];

/** What an entry would say of a case that was answered wrongly or not at all. */
export function verdictOf(result: CaseResult): string | undefined {
  const { status, failure } = result;
  if (failure === undefined || failure.kind === "unsupported") return undefined;
  const signatures = failuresOf(result).map(({ signature }) => signature);
  return `${status === "advisory" ? "advisory" : failure.kind} ${signatures.join("; ")}`;
}

/** A failure is the same one at any level. */
function levelled(verdict: string): string {
  return verdict.replace(/^advisory\b/, "fail");
}

/** A baseline, set against the suite as it is now. */
export class Ratchet {
  readonly baseline: Baseline;
  readonly suite: Suite;
  /** The entries that name no case. */
  readonly orphans: readonly string[];
  readonly #histories: ReadonlyMap<string, History>;
  readonly #cases: ReadonlyMap<string, Case>;
  readonly #planned: (subject: Case) => Plan;
  readonly #digest: string;

  constructor(baseline: Baseline, suite: Suite) {
    this.baseline = baseline;
    this.suite = suite;
    this.#histories = historiesOf(baseline.seen, suite);
    this.#cases = new Map(suite.cases.map((subject) => [subject.id, subject]));
    this.orphans = [...baseline.entries.keys()].filter((id) => !this.#cases.has(id));
    this.#planned = planner(suite, [...baseline.capabilities.keys()]);
    this.#digest = createHash("sha256").update(formatBaseline(baseline)).digest("hex").slice(0, 16);
  }

  historyOf(id: string): History {
    return this.#histories.get(id) as History;
  }

  /** The report of the same run, held to the baseline. */
  apply(report: Report, names: { file: string; update: string }): Report {
    const formerIds = this.formerIds(report.cases);
    const lostCapabilities = [...capabilitiesOf([...this.baseline.capabilities.keys()])].filter(
      (name) => !capabilitiesOf(report.runtime.capabilities).has(name),
    );
    return conclude({
      ...report,
      cases: report.cases.map((result) => this.#hold(result, formerIds.get(result.id))),
      baseline: { ...names, digest: this.#digest, lostCapabilities, orphans: [...this.orphans] },
    });
  }

  /** For each renamed case among these, the orphan that was its entry. */
  formerIds(results: readonly CaseResult[]): Map<string, string> {
    const orphans = new Map(this.orphans.map((id) => [keyOf(id), id]));
    const formerIds = new Map<string, string>();
    const unclaimed = new Set(this.orphans);
    for (const [id, { formerKey = "" }] of orphans.size === 0 ? [] : this.#histories) {
      const orphan = orphans.get(formerKey);
      if (orphan !== undefined && unclaimed.delete(orphan)) formerIds.set(id, orphan);
    }
    // A case may be edited as it is renamed. Then only its file or its last name, and its very failure, tell.
    const newcomers = results.filter(({ id }) => {
      const { change, sighting } = this.historyOf(id);
      const mayBeNew = change === "new" || (sighting?.byFormat1 && !this.suite.shipped);
      return mayBeNew && !this.baseline.entries.has(id);
    });
    for (const orphan of unclaimed) {
      const { verdict = "" } = this.baseline.entries.get(orphan) ?? {};
      const [only, another] = newcomers.filter(
        (result) =>
          [posix.dirname, posix.basename].some((part) => part(result.id) === part(orphan)) &&
          [verdictOf(result), `${result.failure?.kind} ${result.failure?.signature}`.trim()].includes(verdict),
      );
      if (only && !another && !formerIds.has(only.id)) formerIds.set(only.id, orphan);
    }
    return formerIds;
  }

  /** What a reader should know of the baseline, whether or not it gates. The same in every shard. */
  notes(selection: Selection): string[] {
    const histories = selectCases(this.suite, { ...selection, shard: undefined }).map(({ id }) => this.historyOf(id));
    const byChange = groupBy(histories, ({ change }) => change);
    const counts = CHANGES.filter((change) => byChange.has(change)).map(
      (change) => `${counted(byChange.get(change)?.length ?? 0, "case")} ${change}`,
    );
    const format1 =
      "This baseline is from format 1, which holds only the first failure of each must case. One update of the whole suite makes it hold every step, at every level.";
    return [
      ...(counts.length > 0 ? [`The suite differs from what the baseline has seen: ${counts.join(", ")}.`] : []),
      ...(histories.some(({ sighting }) => sighting?.byFormat1) ? [format1] : []),
    ];
  }

  #hold(result: CaseResult, formerId: string | undefined): CaseResult {
    const { sighting, change } = this.historyOf(result.id);
    const entry = this.baseline.entries.get(formerId ?? result.id);
    const reasoned = entry?.reason ? { ...result, reason: entry.reason } : result;
    // Format 1 wrote a line for each unsupported case, but could write none for those that came after it.
    const was =
      entry?.verdict ?? this.#implied(result, sighting !== undefined && (!sighting.byFormat1 || change === "new"));
    const meets = sighting?.byFormat1
      ? meetsFormat1(result, entry?.verdict) || (result.status === "unsupported" && was === "unsupported")
      : isAs(result, was);
    if (meets && formerId === undefined) return gates(result) ? { ...reasoned, status: "known" } : reasoned;
    const kind = result.failure === undefined ? "new-pass" : was === undefined ? "new-failure" : "changed-failure";
    const suite = formerId === undefined ? change : "renamed";
    return {
      ...reasoned,
      change: { kind, ...(was && { was }), ...(suite && { suite }), ...(formerId && { formerId }) },
    };
  }

  /** What the baseline's capabilities say of a case with no entry. Undefined when it is to pass. */
  #implied({ id, level }: CaseResult, isCovered: boolean): string | undefined {
    const { exempt, missing } = this.#planned(this.#cases.get(id) as Case);
    if (exempt) return "exempt";
    return missing.length > 0 && (isCovered || level !== "must") ? "unsupported" : undefined;
  }
}

function isAs(result: CaseResult, was: string | undefined): boolean {
  const verdict = verdictOf(result);
  if (verdict !== undefined) return was !== undefined && levelled(verdict) === levelled(was);
  if (result.status === "pass") return was === undefined;
  // It did not run, or not whole. A capability that is lost has a finding of its own.
  if (result.status === "exempt") return was === undefined || was === "exempt" || was === "unsupported";
  return was === "unsupported" || (was === "exempt" && result.status === "advisory");
}
