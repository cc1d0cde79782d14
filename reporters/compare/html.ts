import { place } from "../explain.ts";
import { anchor, type Markup, markup, prose } from "../html/markup.ts";
import { page } from "../html/page.ts";
import { bar, verdict, verdicts } from "../html/verdicts.ts";
import { groupBy } from "../outline.ts";
import type { CaseResult } from "../report.ts";
import { type Cell, type Comparison, causeOf, cellText, omittedText, transitionText } from "./comparison.ts";

/** A longer list starts folded, so that the table is in reach. */
const FEW_CASES = 20;

export function html(comparison: Comparison): string {
  const { columns, transitions } = comparison;
  const title = columns.map(({ name }) => name).join(" against ");
  const cards = columns.map(
    ({ name, report }) =>
      markup`<section class="card"><h3>${name}</h3>${bar(report.cases)}${verdicts(report.cases)}</section>`,
  );
  const changes = transitions.map(
    (transition) => markup`<h2>${transitionText(transition)}</h2>
${transition.notes.map((note) => markup`<p class="muted">${note}</p>`)}
${listing("fail", "broke", transition.broke)}${listing("pass", "fixed", transition.fixed)}`,
  );
  return page(
    title,
    markup`<main><h1>${title}</h1><h2>Runtimes</h2><div class="cards">${cards}</div>${changes}
<h2>By clause</h2><p class="muted">${omittedText(comparison)}</p>${comparison.rows.length > 0 && clauseTable(comparison)}</main>`,
  );
}

function listing(tone: "pass" | "fail", change: string, cases: readonly CaseResult[]): Markup | false {
  const items = cases.map(
    (result) =>
      markup`<li><code>${result.id}</code> ${prose(result.title)} <small>(${result.level}) ${causeOf(result)}</small></li>`,
  );
  return (
    cases.length > 0 &&
    markup`<details class="clause ${tone}"${cases.length <= FEW_CASES && " open"}><summary>${verdict(tone, `${cases.length} ${change}`)}</summary><ul>${items}</ul></details>`
  );
}

function clauseTable({ columns, rows }: Comparison): Markup {
  const cell = (each: Cell): Markup =>
    markup`<td>${verdict(each.state === "not run" ? "unsupported" : each.state, cellText(each))}</td>`;
  const groups = [...groupBy(rows, place)].map(([where, group]) => {
    const lines = group.map(
      ({ id, level, summary, cells }) =>
        markup`<tr id="${anchor("clause", id)}"><th scope="row"><a href="#${anchor("clause", id)}"><code>${id}</code></a> <small>${level}<br>${prose(summary)}</small></th>${cells.map(cell)}</tr>\n`,
    );
    return markup`<tbody><tr><th scope="rowgroup" colspan="${columns.length + 1}">${where}</th></tr>${lines}</tbody>`;
  });
  return markup`<div class="card scrolls" tabindex="0" role="region" aria-label="By clause"><table class="ruled"><thead><tr><th style="min-width:12rem">Clause</th>${columns.map(({ name }) => markup`<th>${name}</th>`)}</tr></thead>${groups}</table></div>`;
}
