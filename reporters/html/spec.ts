// The view of the spec: each document's sentences, and the panel that one of them opens.
import { MARKS, type Mark } from "../marks.ts";
import { groupBy, outline } from "../outline.ts";
import { type CaseResult, isBroken } from "../report.ts";
import { counted } from "../text.ts";
import type { Boxes } from "./boxes.ts";
import { type ClauseResults, state } from "./clauses.ts";
import { checkbox, copyLink, filters } from "./controls.ts";
import { annotated, type SentenceWriter } from "./copy.ts";
import { anchor, type Content, filtered, link, listed, type Markup, markup, prose } from "./markup.ts";
import { type MarkedDocument, type MarkedSentence, sentenceName, toneOf } from "./sentences.ts";
import { verdicts } from "./verdicts.ts";

const EVERY_MARK = Object.keys(MARKS) as Mark[];
const CHANGES = {
  changed: "It was edited since it was fingerprinted, so these clauses may no longer say what it does.",
  moved: "It has moved since it was fingerprinted.",
  new: "It is new since the document was fingerprinted, and no case was written for it.",
  removed: "It is gone from this copy, and these clauses may have gone with it.",
};
const ASIDES = {
  heading: "it is a heading",
  rationale: "it gives a reason, and no rule",
  example: "it is an example",
  "out of scope": "it is outside what the suite tests",
  "not observable": "no case could tell whether a runtime obeys it",
};

export function markName(mark: Mark, text: string = mark): Markup {
  return markup`<b class="verdict ${toneOf(mark)}">${text}</b>`;
}

/** How many sentences have each mark, as links to those. */
export function coverage(sentences: readonly MarkedSentence[], section: string): Markup {
  const groups = groupBy(sentences, ({ mark }) => mark);
  const counts = EVERY_MARK.filter((mark) => groups.has(mark)).map(
    (mark) =>
      markup`<a href="${filtered("spec", { section, mark })}">${markName(mark, `${groups.get(mark)?.length} ${mark}`)}</a> `,
  );
  return markup`<span class="verdicts">${counts}</span>`;
}

export function specView(
  documents: readonly MarkedDocument[],
  clauses: readonly ClauseResults[],
  boxes: Boxes,
): Markup {
  const byId = new Map(clauses.map((clause) => [clause.id, clause]));
  const parts = new Map(clauses.map((clause) => [clause.id, boxes.share(clausePart(clause))]));
  const opened = new Map<MarkedSentence, number>();
  const write: SentenceWriter = (sentence, text) => {
    const { id, mark, number, change, was, now, clauses: ids } = sentence;
    const classes = `sentence ${toneOf(mark)}`;
    // A sentence that runs over cells or blocks has its label, and its stop for Tab, where it begins.
    if (opened.has(sentence))
      return markup`<a class="${classes}" href="#${id}" data-box="${opened.get(sentence)}" tabindex="-1" draggable="false">${text}</a>`;
    const words = [now?.text, was?.why, ...ids.flatMap((each) => [each, byId.get(each)?.summary])];
    opened.set(sentence, boxes.add({ content: panel(sentence, parts), words, tags: { mark: [mark] } }));
    const said = change !== "same" ? change : mark === "set aside" ? `aside: ${was?.aside}` : mark;
    return markup`<a class="${classes}" id="${id}" href="#${id}" data-box="${opened.get(sentence)}" data-label="${number ? `#${number} ` : ""}${said}" draggable="false">${text}</a>`;
  };
  const present = new Set(documents.flatMap(({ marked }) => [...marked.values()].map(({ mark }) => mark)));
  const marks = EVERY_MARK.filter((mark) => present.has(mark));
  const articles = documents.map((each) => {
    const { document, title, copy, marked } = each;
    const sentences = [...marked.values()];
    const body = copy ? annotated(copy, marked, write) : numbers(each, byId, write);
    return markup`<article class="group" id="${anchor("spec", document)}"><h2>${title}</h2><p class="muted">${origin(each)}</p>${coverage(sentences, document)}${body}</article>\n`;
  });
  return markup`${filters(
    "sentences",
    marks.map((mark) => checkbox("mark", mark, markName(mark))),
  )}
<div class="beside"><div>
<p>${listed(documents.map(({ document, title }) => markup`<a href="#${anchor("spec", document)}">${title}</a>`))}</p>
${articles}</div>
<aside class="card" aria-label="The sentence that is open"><div id="panel" tabindex="-1" hidden></div>
<div class="legend"><p>Choose a sentence to see its clauses and cases.</p><dl>${marks.map((mark) => markup`<dt>${markName(mark)}</dt><dd>${MARKS[mark]}</dd>`)}</dl></div></aside></div>`;
}

function origin({ copy, sentences, marked, document }: MarkedDocument): Content {
  if (sentences.length === 0)
    return markup`It has no fingerprints yet. To take them: <code>drift FILE --cases DIR --document ${document} --accept</code>`;
  const size = counted([...marked.values()].filter(({ number }) => number).length, "sentence");
  if (copy) return markup`${size}, in the words of <code>${copy.file}</code>`;
  return markup`${size}, by number. For the document's own words, add <code>--spec FILE</code>.`;
}

/** With no copy, a sentence is known by its number, and by its clauses. */
function numbers(
  document: MarkedDocument,
  clauses: ReadonlyMap<string, ClauseResults>,
  write: SentenceWriter,
): Content {
  const ours = ({ was, clauses: ids }: MarkedSentence): Content => {
    const cases = new Set(ids.flatMap((id) => clauses.get(id)?.cases ?? []));
    return ids.length > 0
      ? markup`${counted(cases.size, "case")}: <code>${ids.join(", ")}</code>`
      : prose(was?.why ?? "");
  };
  return outline([...document.marked.values()], [document])
    .flatMap(({ sections }) => sections)
    .map(
      ({ section, name, items }) =>
        markup`<section class="group" data-section="${document.document}:${section}"><h3>${name}</h3>${items.map(
          (sentence) => markup`<p class="group brief">${write(sentence, ours(sentence))}</p>`,
        )}</section>\n`,
    );
}

function panel(sentence: MarkedSentence, parts: ReadonlyMap<string, Markup>): Markup {
  const { id, mark, change, was, warning, clauses } = sentence;
  const notes = [
    change !== "same" ? CHANGES[change] : was?.review && "It has changed, and awaits review beside these clauses.",
    warning && `${warning}.`,
    was?.aside ? `Set aside: ${ASIDES[was.aside]}.` : mark !== "changed" && `${MARKS[mark]}.`,
    was?.why,
    was?.untested && `Not tested: ${was.untested}`,
  ];
  return markup`<h3>${sentenceName(sentence)}: ${markName(mark)}</h3><p>${copyLink(id)} <button type="button" data-close>Close</button></p>
${notes.map((note) => note && markup`<p>${prose(note)}</p>`)}
${clauses.map((each) => parts.get(each) ?? markup`<p><code>${each}</code> is no clause of this report.</p>`)}`;
}

function weightOf(result: CaseResult): number {
  return isBroken(result) ? 1 + Number(result.level === "must") : 0;
}

/** The cases that broke come first. */
function clausePart({ id, level, summary, why, cases }: ClauseResults): Markup {
  const rows = cases
    .toSorted((left, right) => weightOf(right) - weightOf(left))
    .map(
      (result) => markup`<li>${state(result)} <a href="#${anchor("case", result.id)}">${prose(result.title)}</a></li>`,
    );
  return markup`<h4>${link("clause", id)} <small>${level}</small></h4><p>${prose(summary)} <span class="muted">${why && prose(why)}</span></p>${
    cases.length > 0
      ? markup`${verdicts(cases)}<ul>${rows}</ul>`
      : markup`<p class="muted">This run had none of its cases.</p>`
  }`;
}
