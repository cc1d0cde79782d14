import { type Fact, factsOf, label } from "../explain.ts";
import { type DocumentOutline, sectionName } from "../outline.ts";
import type { CaseResult, ReportClause } from "../report.ts";
import { anchor, type Markup, markup, prose } from "./markup.ts";
import { verdict, verdicts, worstOf } from "./verdicts.ts";

export interface ClauseResults extends ReportClause {
  cases: CaseResult[];
}

export function sectionAnchor(document: string, section: string): string {
  return anchor("section", `${document}/${section.replaceAll(" ", "-")}`);
}

export function clauseLinks(clauses: readonly { id: string }[]): Markup[] {
  return clauses.map(({ id }, index) => markup`${index > 0 && ", "}${link("clause", id)}`);
}

export function link(kind: "clause" | "case", id: string): Markup {
  return markup`<a href="#${anchor(kind, id)}"><code>${id}</code></a>`;
}

export function clauseList(documents: readonly DocumentOutline<ClauseResults>[]): Markup[] {
  return documents.map(({ document, title, sections }) => {
    const parts = sections.map(
      ({ section, items }) =>
        markup`<section class="section" id="${sectionAnchor(document, section)}"><h3>${sectionName(section)}</h3>${items.map(clauseBox)}</section>`,
    );
    return markup`<section class="document"><h2>${title}</h2>${parts}</section>`;
  });
}

function clauseBox({ id, level, summary, cases }: ClauseResults): Markup {
  return markup`
<details class="clause ${worstOf(cases)}" id="${anchor("clause", id)}"><summary><code>${id}</code> <small>${level}</small> ${verdicts(cases)}<span class="muted">${prose(summary)}</span></summary>
<p><small><a href="#${anchor("clause", id)}">Link to this clause</a></small></p>${cases.map((result) => caseBox(result, id))}</details>`;
}

/** Whole under its first clause, and a link to that under the others. */
function caseBox(result: CaseResult, clause: string): Markup {
  const { id, status, title, clauses, failure } = result;
  // A known or advisory case may have been answered wrongly, or never have run.
  const unrun = failure?.kind === "unsupported" && status !== "unsupported";
  const isFirst = clauses[0] === clause;
  return markup`
<details class="case" ${isFirst ? "id" : "data-of"}="${anchor("case", id)}" data-verdict="${status}"><summary>${verdict(status, label(result))} ${unrun && markup`<small>unsupported</small> `}${prose(title)}</summary><div class="details">${isFirst ? details(result) : link("case", id)}</div></details>`;
}

type Row = [name: string, value: Markup | "" | false | undefined];

function block(text: string): Markup {
  return markup`<pre>\n${text}</pre>`;
}

export function factRows(facts: readonly Fact[]): Row[] {
  return facts.map(([name, text]) => [name.charAt(0).toUpperCase() + name.slice(1), block(text)]);
}

export function definitions(rows: readonly Row[]): Markup {
  return markup`<dl>${rows.map(([name, value]) => value && markup`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

function details(result: CaseResult): Markup {
  const { id, clauses, control, rerun, file, line, files = {} } = result;
  const facts = definitions([
    ["Case", markup`${link("case", id)} <small>${file}:${line}</small>`],
    ["Clauses", clauses.length > 1 && markup`${clauseLinks(clauses.map((each) => ({ id: each })))}`],
    ["Control", control && link("case", control)],
    ...factRows(factsOf(result)),
    ["Rerun", rerun && markup`<pre class="command">${rerun}</pre>`],
  ]);
  const manifests = Object.entries(files).map(
    ([name, content]) =>
      markup`<details${!name.startsWith("kit/") && " open"}><summary><code>${name}</code></summary>${block(typeof content === "string" ? content : `base64: ${content.base64}`)}</details>`,
  );
  return markup`${facts}${manifests}`;
}
