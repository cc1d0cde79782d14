// The view of every clause, with its cases.
import { didRun } from "../causes.ts";
import { label } from "../explain.ts";
import type { DocumentOutline } from "../outline.ts";
import { type CaseResult, type Report, type ReportClause, STATUSES } from "../report.ts";
import type { Texts } from "../texts.ts";
import type { Boxes } from "./boxes.ts";
import { answer, caseRows, caseTextOf, heading, manifests, OTHER_SUITE, script, together } from "./case.ts";
import { checkbox, copyLink, filters } from "./controls.ts";
import { anchor, type Content, definitions, link, listed, type Markup, markup, prose } from "./markup.ts";
import { type MarkedSentence, quotation, sentenceLink } from "./sentences.ts";
import { outcomeOf, verdict, verdicts, worstOf } from "./verdicts.ts";

export interface ClauseResults extends ReportClause {
  cases: CaseResult[];
  sentences: MarkedSentence[];
}

/** The clauses of a page, under the headings of their documents and sections. */
export function bySection<Item>(documents: readonly DocumentOutline<Item>[], show: (item: Item) => Content): Markup[] {
  return documents.map(({ document, title, sections }) => {
    const parts = sections.map(
      ({ section, name, items }) =>
        markup`<section class="group" id="${anchor("section", `${document}/${section.replaceAll(" ", "-")}`)}" data-section="${document}:${section}"><h3>${name}</h3>${items.map(show)}</section>`,
    );
    return markup`<section class="group"><h2>${title}</h2>${parts}</section>`;
  });
}

export function about({ id, level, summary }: ReportClause): Markup {
  return markup`<span class="about"><code>${id}</code> <small>${level}</small> <span class="muted">${prose(summary)}</span></span>`;
}

/** A known or advisory case may have been answered wrongly, or never have run. */
export function state(result: CaseResult): Markup {
  const isUnrun = !didRun(result) && result.status !== "unsupported";
  return markup`${verdict(result.status, label(result))}${isUnrun && markup` <small>not run</small>`}`;
}

export function casesView(
  report: Report,
  documents: readonly DocumentOutline<ClauseResults>[],
  { boxes, texts, causeOf }: { boxes: Boxes; texts?: Texts; causeOf: ReadonlyMap<string, number> },
): Markup {
  const results = new Map(report.cases.map((result) => [result.id, result]));
  const clauses = documents.flatMap(({ sections }) => sections.flatMap(({ items }) => items));
  const cited = new Map(clauses.map((clause) => [clause.id, boxes.share(citation(clause))]));
  const row = caseRows((id) => {
    const result = results.get(id) as CaseResult;
    const text = caseTextOf(report, id, texts);
    const tested = definitions([["Tests", markup`${result.clauses.map((clause) => cited.get(clause))}`]]);
    const tags = {
      verdict: [result.status],
      outcome: [outcomeOf(result)],
      baseline: result.change ? ["departs"] : [],
      cause: [causeOf.get(id) ?? []].flat(),
      lacks: result.level === "must" ? (result.missing ?? []) : [],
      only: result.level === "must" && result.missing?.length === 1 ? result.missing : [],
    };
    const pieces = [heading(result), answer(result), script(text), { content: tested, words: [], files: [] }];
    return boxes.add({ ...together([...pieces, manifests(boxes, result.files ?? text?.files, text?.reloads)]), tags });
  });
  const checkboxes = [
    STATUSES.filter((status) => report.summary[status] > 0).map((each) =>
      checkbox("verdict", each, verdict(each, each)),
    ),
    report.cases.some(({ change }) => change) && checkbox("baseline", "departs", "departs from the baseline"),
  ];
  const note = report.suite.digest !== texts?.digest && markup`<p class="card">This report ${OTHER_SUITE}</p>`;
  return markup`${filters("cases", checkboxes)}${note}${bySection(documents, (clause) =>
    clauseBox(
      clause,
      clause.cases.map((result) => row(result, [state(result), gist(result)])),
    ),
  )}`;
}

const MOST_GIST = 160;

function gist(result: CaseResult): Markup | false {
  const words = [didRun(result) && result.failure?.signature, result.status !== "exempt" && result.reason];
  const text = words.filter(Boolean).join("; ");
  return (
    text !== "" && markup`<small class="gist">${text.slice(0, MOST_GIST)}${text.length > MOST_GIST && "…"}</small>`
  );
}

function clauseBox(clause: ClauseResults, rows: Content): Markup {
  const { id, cases, sentences, why } = clause;
  const source = sentences.length > 0 ? markup`From ${listed(sentences.map(sentenceLink))}. ` : "";
  return markup`
<details class="clause group ${worstOf(cases)}" id="${anchor("clause", id)}"><summary>${about(clause)}${verdicts(cases)}</summary>
<p><small>${source}${why && prose(why)}</small> ${copyLink(anchor("clause", id))}</p>${rows}</details>`;
}

/** A clause as each of its cases shows it, with the way back to the spec. */
function citation({ id, level, summary, sentences }: ClauseResults): Markup {
  return markup`${link("clause", id)} <small>${level}</small> ${prose(summary)}<ul class="quotes">${sentences.map(
    (sentence) => markup`<li>${sentenceLink(sentence)} ${quotation(sentence)}</li>`,
  )}</ul>`;
}
