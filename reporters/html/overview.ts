import { checklist } from "../checklist.ts";
import { type DocumentOutline, sectionName } from "../outline.ts";
import type { CaseResult, Report } from "../report.ts";
import { type ClauseResults, clauseLinks, sectionAnchor } from "./clauses.ts";
import { type Markup, markup } from "./markup.ts";
import { bar, verdict } from "./verdicts.ts";

const TONES = { met: "pass", "partly met": "unsupported", broken: "fail", "not run": "unsupported" } as const;

export function overview(documents: readonly DocumentOutline<ClauseResults>[]): Markup {
  const cards = documents.map(({ document, title, sections }) => {
    const rows = sections.map(({ section, items }) => {
      const cases = casesOf(items);
      return markup`<tr><th scope="row"><a href="#${sectionAnchor(document, section)}">${sectionName(section)}</a></th><td>${bar(cases)}</td><td class="count">${passing(cases)}</td></tr>`;
    });
    const cases = casesOf(sections.flatMap(({ items }) => items));
    return markup`<section class="card"><h3>${title} <small>${passing(cases)} pass</small></h3><table>${rows}</table></section>`;
  });
  return markup`<h2>Overview</h2><div class="cards">${cards}</div>`;
}

export function checklistTable(report: Report, clauses: readonly ClauseResults[]): Markup {
  const rows = checklist(report).map(({ item, title, state, passed, total }) => {
    const broken = clauses.filter(({ checklist: items, cases }) => items.includes(item) && cases.some(isBroken));
    const name =
      broken.length === 0
        ? title
        : markup`<details><summary style="padding:0">${title}</summary>${clauseLinks(broken)}</details>`;
    return markup`<tr><td class="count">${item}</td><th scope="row">${name}</th><td>${verdict(TONES[state], state)}</td><td class="count">${passed}/${total}</td></tr>`;
  });
  return markup`<h2>The contract's §6 checklist</h2>
<div class="card"><table class="ruled" id="checklist"><thead><tr><th class="count">Item</th><th>Requirement</th><th>State</th><th class="count">Passed</th></tr></thead><tbody>${rows}</tbody></table></div>`;
}

function isBroken({ level, failure }: CaseResult): boolean {
  return level === "must" && failure !== undefined && failure.kind !== "unsupported";
}

function casesOf(clauses: readonly ClauseResults[]): CaseResult[] {
  return [...new Set(clauses.flatMap(({ cases }) => cases))];
}

function passing(cases: readonly CaseResult[]): string {
  return `${cases.filter(({ status }) => status === "pass").length}/${cases.length}`;
}
