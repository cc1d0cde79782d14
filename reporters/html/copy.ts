// A document in its own words. They stay text: of Markdown, only code and emphasis are shown as such.
import { groupBy } from "../outline.ts";
import type { Block, CopyText } from "../texts.ts";
import { type Content, type Markup, markup } from "./markup.ts";
import { type MarkedSentence, sentenceName } from "./sentences.ts";

export type SentenceWriter = (sentence: MarkedSentence, text: Content) => Markup;

const INLINE = /`([^`]+)`|\*\*((?:[^*`]|`[^`]*`)+)\*\*|(?<![\w*])\*(?=\w)([^*`]+)\*|^\*\*|\*\*$|\\([|*_`<>[\]])/g;

export function annotated(
  { document, blocks, passages, isMarkdown }: CopyText,
  marked: ReadonlyMap<number, MarkedSentence>,
  write: SentenceWriter,
): Markup {
  const cellsOf = ({ kind, cells }: Block): Content[] =>
    cells.map((pieces) =>
      pieces.map(({ text, passage }, index) => {
        const sentence = marked.get(passage ?? -1);
        const isMarker = index === 0 && passage === undefined && kind !== "code";
        const bare = isMarker ? text.replace(/^#+ /, "").replace(/[-*+](?= )/, "•") : text;
        const shown = isMarkdown && kind !== "code" ? inline(bare) : bare;
        return sentence ? write(sentence, sentence.now ? shown : `Gone: ${sentenceName(sentence)}.`) : shown;
      }),
    );
  const show = (run: readonly Block[]): Markup => {
    const [first] = run as [Block];
    if (first.kind === "row") {
      const rows = run.map((row) => markup`<tr>${cellsOf(row).map((cell) => markup`<td>${cell}</td>`)}</tr>`);
      return markup`<div class="group scrolls"><table class="ruled">${rows}</table></div>\n`;
    }
    if (first.kind === "heading") return markup`<h3>${cellsOf(first)}</h3>\n`;
    if (first.kind === "code") return markup`<pre class="group">\n${cellsOf(first)}</pre>\n`;
    return markup`<p class="group ${first.kind}">${cellsOf(first)}</p>\n`;
  };

  let section = "";
  const placed = blocks.map((block) => {
    const first = block.cells.flat().find(({ passage }) => passage !== undefined);
    section = passages[first?.passage ?? -1]?.section ?? section;
    return { section, block };
  });
  const sections = runsOf(placed, (left, right) => left.section === right.section).map((run) => {
    const tables = runsOf(
      run.map(({ block }) => block),
      (left, right) => left.kind === "row" && right.kind === "row",
    );
    return markup`<section class="group" data-section="${document}:${run[0]?.section}">${tables.map(show)}</section>`;
  });
  return markup`<div class="copy${!isMarkdown && " rendered"}">${sections}</div>`;
}

function inline(text: string): Content {
  const parts: Content[] = [];
  let end = 0;
  for (const { 0: whole, 1: code, 2: strong, 3: stressed, 4: escaped, index } of text.matchAll(INLINE)) {
    parts.push(text.slice(end, index), escaped, code && markup`<code>${code}</code>`);
    parts.push(strong && markup`<strong>${inline(strong)}</strong>`, stressed && markup`<em>${stressed}</em>`);
    end = index + whole.length;
  }
  return [parts, text.slice(end)];
}

function runsOf<Item>(items: readonly Item[], belong: (left: Item, right: Item) => boolean): Item[][] {
  let run = 0;
  const runs = groupBy(items, (item, index) => (index > 0 && belong(items[index - 1] as Item, item) ? run : ++run));
  return [...runs.values()];
}
