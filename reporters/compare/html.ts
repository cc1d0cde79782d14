import { Boxes } from "../html/boxes.ts";
import {
  answer,
  caseRows,
  caseTextOf,
  heading,
  manifests,
  OTHER_SUITE,
  type Piece,
  script,
  together,
} from "../html/case.ts";
import { about, bySection, state } from "../html/clauses.ts";
import { checkbox, copyLink, filters } from "../html/controls.ts";
import { anchor, type Content, definitions, filtered, link, listed, type Markup, markup } from "../html/markup.ts";
import { page } from "../html/page.ts";
import { bar, verdict, verdicts } from "../html/verdicts.ts";
import { documentsOf, outline } from "../outline.ts";
import type { CaseResult, ReporterOptions } from "../report.ts";
import type { Texts } from "../texts.ts";
import { CHANGES, type Change, changeOf, outcomeOf } from "./changes.ts";
import { type Cell, type Comparison, omittedText, type Transition } from "./comparison.ts";

/** The summary lists so many of each change, and links to the rest. */
const FEW_CASES = 15;
/** What the summary unfolds by itself. */
const WEIGHTY: readonly Change[] = ["broke", "began to crash", "fixed"];

type CaseRow = (result: CaseResult, id?: string) => Markup;

export function html(comparison: Comparison, { texts }: ReporterOptions): string {
  const { columns, transitions } = comparison;
  const title = columns.map(({ name }) => name).join(" against ");
  const boxes = new Boxes();
  const rowOf = caseRows((id) => boxes.add({ ...caseBox(id, comparison, boxes, texts), tags: tagsOf(id, comparison) }));
  const row: CaseRow = (result, id) => {
    const outcomes = columns.map(({ results }) => results.get(result.id)).map((run) => run && outcomeOf(run));
    return rowOf(result, inColumns(outcomes.map((outcome) => (outcome ? verdict(outcome, outcome) : "–"))), id);
  };
  const names = markup`<div class="names">${inColumns(columns.map(({ name }) => name))}</div>`;
  const cards = columns.map(
    ({ name, report }) =>
      markup`<section class="card"><h3>${name}</h3>${bar(report.cases)}${verdicts(report.cases)}</section>`,
  );
  const notes = columns
    .filter(({ report }) => report.suite.digest !== texts?.digest)
    .map(({ name }) => markup`<p class="muted">The report of ${name} ${OTHER_SUITE}</p>`);
  const summary = markup`<h1>${title}</h1><div class="answers">${cards}</div>${notes}${transitions.map((each, index) =>
    changeLists(each, index + 1, names, row),
  )}`;
  const inView = (content: Markup): Markup => markup`<div style="--count:${columns.length}">${content}</div>`;
  return page(
    title,
    [
      { id: "summary", name: "Changes", content: inView(summary) },
      { id: "cases", name: "By clause", content: inView(clauseList(comparison, names, row, texts)) },
    ],
    boxes,
  );
}

function inColumns(cells: readonly Content[]): Markup {
  return markup`<span class="columns">${cells.map((cell) => markup`<span>${cell}</span>`)}</span>`;
}

/** Each transition's changes are filtered by a tag of their own. */
function tagOf(transition: number): string {
  return `change${transition > 1 ? transition : ""}`;
}

function tagsOf(id: string, { columns }: Comparison): Record<string, Change[]> {
  const runs = columns.map(({ results }) => results.get(id));
  const tags = runs.slice(1).map((after, index) => {
    const before = runs[index];
    return [tagOf(index + 1), [(before && after && changeOf(before, after)) ?? []].flat()];
  });
  return Object.fromEntries(tags);
}

function changeLists({ title, changes, notes }: Transition, number: number, names: Markup, row: CaseRow): Markup {
  const all = (change: Change, text: Content): Markup =>
    markup`<a href="${filtered("cases", { [tagOf(number)]: change })}">${text}</a>`;
  const tiles = [...new Set<Change>(["fixed", "broke", ...changes.keys()])].map((change) => {
    const { tone, meaning } = CHANGES[change];
    const count = verdict(tone, `${changes.get(change)?.length ?? 0} ${change}`);
    return markup`<li class="${tone}${!changes.has(change) && " none"}">${changes.has(change) ? all(change, count) : count}<small>${meaning}</small></li>`;
  });
  const lists = [...changes].map(([change, cases]) => {
    const { tone } = CHANGES[change];
    const rows = cases.slice(0, FEW_CASES).map((result) => row(result, anchor("change", `${number}/${result.id}`)));
    const rest = cases.length > FEW_CASES && markup`<p>${all(change, `All ${cases.length}, by clause`)}</p>`;
    return markup`<details class="clause ${tone}"${WEIGHTY.includes(change) && " open"}><summary>${verdict(tone, `${cases.length} ${change}`)}</summary>${rows}${rest}</details>`;
  });
  return markup`<section><h2>${title}</h2><ul class="tiles">${tiles}</ul>${notes.map((note) => markup`<p class="muted">${note}</p>`)}${lists.length > 0 && names}${lists}</section>`;
}

function clauseList(comparison: Comparison, names: Markup, row: CaseRow, texts: Texts | undefined): Markup {
  const { columns, rows, transitions } = comparison;
  const documents = documentsOf(...columns.map(({ report }) => report.documents).reverse(), texts?.documents);
  const cell = (counts: Cell): Content =>
    counts.length === 0
      ? verdict("unsupported", "not run")
      : counts.map(({ outcome, count }) => [verdict(outcome, `${count} ${outcome}`), " "]);
  const checkboxes = transitions.map(({ title, changes }, index) => [
    transitions.length > 1 && markup`<small class="gist">${title}</small>`,
    [...changes.keys()].map((change) => checkbox(tagOf(index + 1), change, verdict(CHANGES[change].tone, change))),
  ]);
  const clauses = bySection(outline(rows, documents), (clause) => {
    const id = anchor("clause", clause.id);
    return markup`\n<details class="clause group" id="${id}"><summary>${about(clause)}${inColumns(clause.cells.map(cell))}</summary><p>${copyLink(id)}</p>${clause.cases.map((result) => row(result))}</details>`;
  });
  return markup`${filters("cases", checkboxes)}<p class="muted">Each cell counts a clause's cases by what the runtime did, whatever their level or a baseline makes of it. ${omittedText(comparison)}</p>${names}${clauses}`;
}

/** What each runtime did, and the case itself. A run of another suite shows the manifests that it was sent. */
function caseBox(id: string, { columns }: Comparison, boxes: Boxes, texts: Texts | undefined): Piece {
  const runs = columns.map(({ name, report, results }) => {
    const result = results.get(id);
    return { name, result, text: result && caseTextOf(report, id, texts) };
  });
  const answers = runs.map(({ name, result, text }): Piece => {
    const own = together(result ? [answer(result), manifests(boxes, text ? {} : result.files)] : []);
    const said = !result ? "It did not have this case." : result.status === "pass" && "Every step was as expected.";
    const content = markup`<section class="card"><h3>${name} ${result && state(result)}</h3>${said}${own.content}</section>`;
    return { ...own, content };
  });
  const all = together(answers);
  const ours = runs.filter(({ text }) => text);
  const text = ours[0]?.text;
  const subject = (ours[0] ?? runs.findLast(({ result }) => result))?.result as CaseResult;
  const isOnlyOurs = text && runs.some((run) => run.result && !run.text);
  const tested = definitions([["Tests", listed(subject.clauses.map((clause) => link("clause", clause)))]]);
  const note =
    isOnlyOurs && markup`<p class="muted">The case as it was put to ${listed(ours.map(({ name }) => name))}:</p>`;
  return together([
    heading(subject),
    { ...all, content: markup`<div class="answers">${all.content}</div>${tested}${note}` },
    script(text),
    manifests(boxes, text?.files, text?.reloads),
  ]);
}
