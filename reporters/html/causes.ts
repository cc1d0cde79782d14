// What to mend, and what to build.
import { causesOf } from "../causes.ts";
import { factsOf } from "../explain.ts";
import { advisories, type Finding, findings, withExamples } from "../findings.ts";
import { type CaseResult, gates, isBroken, type Report, type Unlock } from "../report.ts";
import { counted } from "../text.ts";
import { factRows } from "./case.ts";
import { command } from "./controls.ts";
import { type Content, definitions, filtered, link, listed, type Markup, markup } from "./markup.ts";

/** More than these are folded away, so that the first screen holds them. */
const FEW = 6;
const MOST_LISTED = 100;
const MOST_CLAUSES = 8;

export interface Causes {
  title: string;
  /** Each is numbered through the whole page. */
  causes: (Finding & { number: number })[];
}

/** Those that gate come first. Under a green gate, what the baseline knows is what is left to mend. */
export function causeGroups(report: Report): Causes[] {
  const grouped = (cases: CaseResult[]): Finding[] => withExamples(causesOf(cases, report), cases);
  const known = report.cases.filter((result) => result.status === "known" && isBroken(result) && !gates(result));
  const groups: [string, Finding[]][] = [
    [report.baseline ? "Departures from the baseline" : "What to mend", findings(report).causes],
    ["Failures that the baseline knows", grouped(known)],
    ["Advisories, which do not gate", grouped(advisories(report))],
  ];
  let number = 0;
  return groups
    .filter(([, causes]) => causes.length > 0)
    .map(([title, causes]) => ({ title, causes: causes.map((cause) => ({ ...cause, number: ++number })) }));
}

export function causeList({ title, causes }: Causes, index: number): Markup {
  const size = `${counted(causes.flatMap(({ cases }) => cases).length, "case")}, by ${counted(causes.length, "cause")}`;
  const boxes = causes
    .slice(0, MOST_LISTED)
    .map(({ summary, cases, clauses, example, rerun = example.rerun, number }) => {
      const facts = definitions([
        ["Smallest", link("case", example.id)],
        ...factRows(factsOf({ ...example, otherFailures: [] })),
        ["Clauses", listed(clauses.slice(0, MOST_CLAUSES).map((id) => link("clause", id)))],
        ["Rerun", rerun && command(rerun)],
      ]);
      return markup`<div class="line"><a class="count" href="${filtered("cases", { cause: number })}">${counted(cases.length, "case")}</a><details class="cause" id="cause-${number}"><summary>${summary}</summary>${facts}</details></div>`;
    });
  if (causes.length > MOST_LISTED)
    boxes.push(
      markup`<p class="muted">The cases of the ${causes.length - MOST_LISTED} smallest causes are under Cases.</p>`,
    );
  return markup`<section class="card"><h2>${title} <small>${size}</small></h2>${folded(boxes, index === 0 ? FEW : 0)}</section>`;
}

export function unlockList(unlocks: readonly Unlock[]): Markup | false {
  const lines = unlocks.map(({ capability, cases, waiting, smallest, docs }) => {
    const count = markup`<a class="count" href="${filtered("cases", { only: capability })}">${counted(cases, "case")}</a>`;
    const others = markup`<a href="${filtered("cases", { lacks: capability })}">${waiting} wait for it</a>`;
    return markup`<div class="line">${cases > 0 ? count : markup`<span class="count muted">none alone</span>`}<div><b>${capability}</b> <small>· ${others} · <code>${docs}</code><br>Start with ${link("case", smallest)}</small></div></div>`;
  });
  return (
    unlocks.length > 0 &&
    markup`<section class="card" id="unlocks"><h2>What to build next <small>by the must cases that it alone lets run</small></h2>${folded(lines, FEW - 1)}</section>`
  );
}

function folded(items: readonly Markup[], shown: number): Content {
  const rest = items.slice(shown);
  const label = shown > 0 ? `${rest.length} more` : "Show them";
  return [
    items.slice(0, shown),
    rest.length > 0 && markup`<details><summary class="muted">${label}</summary>${rest}</details>`,
  ];
}
