import { checklist } from "../checklist.ts";
import { type DocumentOutline, groupBy } from "../outline.ts";
import { type CaseResult, isBroken, type Report } from "../report.ts";
import type { ClauseResults } from "./clauses.ts";
import { anchor, filtered, link, listed, type Markup, markup } from "./markup.ts";
import type { MarkedDocument } from "./sentences.ts";
import { coverage, markName } from "./spec.ts";
import { bar, outcomeOf } from "./verdicts.ts";

const TONES = { passed: "pass", failed: "fail", advisory: "advisory", "not run": "unsupported" } as const;
const OUTCOMES = Object.keys(TONES) as (keyof typeof TONES)[];

export function overview(
  documents: readonly DocumentOutline<ClauseResults>[],
  spec: readonly MarkedDocument[],
): Markup {
  const cards = documents.map(({ document, title, sections }) => {
    const sentences = [...(spec.find((each) => each.document === document)?.marked.values() ?? [])];
    const traced = markup`<div class="traced"><a href="#${anchor("spec", document)}">Sentences</a> ${coverage(sentences, document)}</div>`;
    return markup`<section class="card"><h3>${title}</h3>${sentences.length > 0 && traced}<table class="ruled">
<thead><tr><th>Cases</th><td class="wide"></td>${OUTCOMES.map((outcome) => markup`<th class="count">${outcome}</th>`)}</tr></thead>
<tbody>${sections.map(({ section, name, items }) => row(name, `${document}:${section}`, items))}</tbody>
<tfoot>${row(
      "All",
      document,
      sections.flatMap(({ items }) => items),
    )}</tfoot></table></section>`;
  });
  return markup`<h2>By section</h2>
<p class="muted"><b>Failed</b> is a wrong answer or none, even if a baseline knows it. <b>Advisory</b> is a should or a reading that was answered otherwise. A case is <b>not run</b> when it lacks a capability or is exempt.</p>
<div class="cards">${cards}</div>`;
}

function row(name: string, section: string, clauses: readonly ClauseResults[]): Markup {
  const cases: CaseResult[] = [...new Set(clauses.flatMap((clause) => clause.cases))];
  const groups = groupBy(cases, outcomeOf);
  const cells = OUTCOMES.map((outcome) => {
    const count = groups.get(outcome)?.length;
    const shown = markup`<a class="verdict ${TONES[outcome]}" href="${filtered("cases", { section, outcome })}" aria-label="${name}: ${count} ${outcome}">${count}</a>`;
    return markup`<td class="count">${count ? shown : markup`<small>0</small>`}</td>`;
  });
  return markup`<tr><th scope="row"><a href="${filtered("cases", { section })}">${name}</a></th><td class="wide">${bar(cases)}</td>${cells}</tr>\n`;
}

/** Left out when none of the run's cases stands under it. */
export function checklistTable(report: Report, clauses: readonly ClauseResults[]): Markup | false {
  const items = checklist(report);
  const rows = items.map(({ item, title, state, passed, total }) => {
    const broken = clauses.filter(
      ({ checklist: under, cases }) =>
        under.includes(item) && cases.some((each) => each.level === "must" && isBroken(each)),
    );
    const name =
      broken.length === 0
        ? title
        : markup`<details><summary>${title}</summary>${listed(broken.map(({ id }) => link("clause", id)))}</details>`;
    return markup`<tr><td class="count">${item}</td><th scope="row">${name}</th><td>${markName(state)}</td><td class="count">${passed} of ${total}</td></tr>`;
  });
  return (
    items.some(({ total }) => total > 0) &&
    markup`<h2>The contract's §6 checklist</h2>
<div class="card"><table class="ruled" id="checklist"><thead><tr><th class="count">Item</th><th>Requirement</th><th>State</th><th class="count">Passed</th></tr></thead><tbody>${rows}</tbody></table></div>`
  );
}
