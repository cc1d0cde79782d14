import { conclusion, findings, notes, updateAdvice } from "../findings.ts";
import { byClause, outline } from "../outline.ts";
import { type Report, STATUSES } from "../report.ts";
import { counted } from "../text.ts";
import { causeList, unlockTable } from "./causes.ts";
import { clauseList } from "./clauses.ts";
import { type Markup, markup } from "./markup.ts";
import { checklistTable, overview } from "./overview.ts";
import { page } from "./page.ts";
import { SCRIPT } from "./script.ts";
import { bar, verdict, verdicts } from "./verdicts.ts";

export function html(report: Report): string {
  const casesOf = byClause(report.cases);
  const clauses = report.clauses
    .map((clause) => ({ ...clause, cases: casesOf.get(clause.id) ?? [] }))
    .filter(({ cases }) => cases.length > 0);
  const documents = outline(clauses);
  const { causes, unlocks } = findings(report);
  const body = markup`<a class="skip" href="#cases">Skip to the cases</a>
${header(report, clauses.length)}
<main>
${causeList(causes)}
${unlockTable(unlocks)}
${overview(documents)}
${checklistTable(report, clauses)}
<h2 id="cases">Clauses and cases</h2>
${filters(report)}
${clauseList(documents)}
</main>`;
  return page(conclusion(report), body, SCRIPT);
}

function header(report: Report, clauses: number): Markup {
  const { ok, cases, problems, runtime, suite } = report;
  const cards = [...problems, ...notes(report), updateAdvice(report)].map(
    (note) => note && markup`<p class="card">${note}</p>`,
  );
  return markup`<header>
<h1 class="${ok ? "pass" : "fail"}">${conclusion(report)}</h1>
<p class="muted">Telo conformance: ${counted(cases.length, "case")} under ${counted(clauses, "clause")}, from suite <code>${suite.digest}</code></p>
${bar(cases)}${verdicts(cases)}
${cards}
<details><summary class="muted" style="padding-left:0">Capabilities declared: ${runtime.capabilities.length}</summary><code>${runtime.capabilities.join(", ")}</code></details>
</header>`;
}

/** Hidden until the script that works it has run. */
function filters({ summary, cases }: Report): Markup {
  const boxes = STATUSES.filter((status) => summary[status] > 0).map(
    (status) => markup`<label><input type="checkbox" value="${status}"> ${verdict(status, status)}</label>`,
  );
  const total = counted(cases.length, "case");
  return markup`<form id="filters" role="search" autocomplete="off" hidden>
<input id="search" type="search" aria-label="Search" placeholder="Search clauses, cases and failures ( / )">
<fieldset aria-label="Only these verdicts">${boxes}</fieldset>
<output id="shown" class="muted" data-total="${total}">${cases.length} of ${total}</output>
</form>`;
}
