// The sentences of each document, marked, whether or not there is a copy of their words.
import { place } from "../explain.ts";
import { type Mark, marker } from "../marks.ts";
import { numbered } from "../outline.ts";
import type { Report, SpecDocument } from "../report.ts";
import type { CopyText, Passage } from "../texts.ts";
import { anchor, type Markup, markup } from "./markup.ts";

export interface MarkedSentence extends Passage {
  document: string;
  /** Its address. */
  id: string;
  mark: Mark;
  clauses: string[];
}

export interface MarkedDocument extends SpecDocument {
  copy?: CopyText;
  /** By the index of the passage in the copy. A heading that has not changed has none. */
  marked: Map<number, MarkedSentence>;
}

export function markDocuments(
  report: Report,
  documents: readonly SpecDocument[],
  copies: readonly CopyText[],
): MarkedDocument[] {
  const markOf = marker(report);
  return documents.map((stored) => {
    const { document, sentences } = stored;
    const copy = copies.find((each) => each.document === document);
    const passages =
      copy?.passages ??
      [...numbered(sentences)].map(([was, number]): Passage => ({ change: "same", section: was.section, was, number }));
    const marked = passages.flatMap((passage, index): [number, MarkedSentence][] => {
      const { change, was, number } = passage;
      if (change === "same" && was?.aside === "heading") return [];
      const name = number ? `${was?.section.replaceAll(" ", "-")}/${number}` : `passage-${index + 1}`;
      const id = anchor("sentence", `${document}/${name}`);
      return [[index, { ...passage, document, id, mark: markOf(passage), clauses: was?.clauses ?? [] }]];
    });
    return { ...stored, copy, marked: new Map(marked) };
  });
}

export function toneOf(mark: Mark): string {
  return mark.replace(" ", "-");
}

/** As SPEC_MAP.md and `drift` name it. */
export function sentenceName({ document, section, was, number }: MarkedSentence): string {
  return `${place({ document, section: was?.section ?? section })}, ${number ? `sentence ${number}` : was ? "a heading" : "new"}`;
}

export function sentenceLink(sentence: MarkedSentence): Markup {
  return markup`<a href="#${sentence.id}">${sentenceName(sentence)}</a>`;
}

const MOST_QUOTED = 300;

export function quotation({ now, change }: MarkedSentence): Markup {
  const { text = "" } = now ?? {};
  return markup`${change !== "same" && `(${change}) `}${text && markup`<q>${text.slice(0, MOST_QUOTED)}${text.length > MOST_QUOTED && "…"}</q>`}`;
}
