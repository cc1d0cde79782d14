import { conclusion } from "../findings.ts";
import { byClause, documentsOf, outline } from "../outline.ts";
import type { Report, ReporterOptions } from "../report.ts";
import { Boxes } from "./boxes.ts";
import { causeGroups, causeList, unlockList } from "./causes.ts";
import { casesView } from "./clauses.ts";
import { header } from "./header.ts";
import { markup } from "./markup.ts";
import { checklistTable, overview } from "./overview.ts";
import { page } from "./page.ts";
import { markDocuments } from "./sentences.ts";
import { specView } from "./spec.ts";

const BORROWED = markup`<p class="muted">This report holds no fingerprints, so the sentences are those of this telo-conform. One that has a clause which the report lacks is at best partly met.</p>`;

export function html(report: Report, { texts }: ReporterOptions): string {
  const { copies = [] } = texts ?? {};
  const casesOf = byClause(report.cases);
  const known = documentsOf(texts?.documents, report.documents);
  const wanted = [...report.clauses.filter(({ id }) => casesOf.has(id)), ...(report.documents ?? []), ...copies];
  const names = new Set(wanted.map(({ document }) => document));
  const spec = markDocuments(
    report,
    known.filter(({ document }) => names.has(document)),
    copies,
  );
  const sentencesOf = byClause(spec.flatMap(({ marked }) => [...marked.values()]));
  const clauses = report.clauses.map((clause) => ({
    ...clause,
    cases: casesOf.get(clause.id) ?? [],
    sentences: sentencesOf.get(clause.id) ?? [],
  }));
  const ran = clauses.filter(({ cases }) => cases.length > 0);
  const documents = outline(ran, known);
  const groups = causeGroups(report);
  const causeOf = new Map(
    groups.flatMap(({ causes }) => causes.flatMap(({ cases, number }) => cases.map((id) => [id, number] as const))),
  );
  const boxes = new Boxes();
  const summary = markup`${header(report, ran.length)}
<div class="next">${groups.length > 0 && markup`<div id="causes">${groups.map(causeList)}</div>`}${unlockList(report.unlocks ?? [])}</div>
${overview(documents, spec)}
${checklistTable(report, ran)}`;
  return page(
    conclusion(report),
    [
      { id: "summary", name: "Summary", content: summary },
      { id: "spec", name: "Spec", content: markup`${!report.documents && BORROWED}${specView(spec, clauses, boxes)}` },
      { id: "cases", name: "Cases", content: casesView(report, documents, { boxes, texts, causeOf }) },
    ],
    boxes,
  );
}
