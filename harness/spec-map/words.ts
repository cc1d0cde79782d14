// A document as words, the same whether it is a Markdown source or the text of the rendered page. A Markdown parser
// would read only the first: rendered text has no fences, so its code would be taken for markup.

export interface Word {
  /** Without markup. */
  text: string;
  line: number;
  /** Where it starts and ends, markup included, in the text of all the lines. */
  from: number;
  to: number;
  /** The `3` of a heading `3. Title`, which is no word. */
  number?: string;
  /** What begins here. After a mere `line`, only a known sentence can tell a table row from a wrapped line. */
  opens?: "line" | "sentence" | "heading";
}

export interface Line {
  /** Without comments, link targets and the markers of quotes. */
  text: string;
  /** Where it starts in the text of all the lines. */
  from: number;
  kind: "blank" | "fence" | "code" | "heading" | "row" | "item" | "text";
}

const FRONT_MATTER = /^---\n[\s\S]*?\n---\n/;
const COMMENT = /<!--[^<]*?-->/g;
const SKIP_LINK = /^\s*Skip to main content$/m;
/** The heading, and the items under it that begin with a link. */
const SEE_ALSO = /^(?:#+ )?See also *$(?:\n+[-*] \[.*(?:\n +\S.*)*)*/m;
const LINK = /!?\[([^[\]]*)\]\([^()\s]*\)/g;
const FENCE = /^\s*(?:```|~~~)[^`]*$/;
/** A rule, an underline, the line under a table's head, or the edge of an admonition. */
const DECORATION = /^(?:[\s|:=*_-]*|:::.*)$/;
const QUOTE = /^(?: *>(?= |$))+/gm;
const INLINE = /\*\*|[`\\]|(?<!\|)\|(?!\|)/g;
const EMPHASIS = /(?<=^[(["“]?)[*_]{1,3}|[*_]{1,3}(?=[.,;:)"”]{0,3}$)/g;
const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&nbsp;": " " };
/** Dropped wherever it stands, since wrapping moves it to and from the start of a line. */
const MARKER = /^(?:-+|•|#{1,6})?$/;
/** A list's marker only where an item can begin. Anywhere else it is a number or an operator. */
const ITEM = /^(?:\d{1,2}[.)]|\+)$/;
/** All that tells a heading in rendered text, where it stands between blank lines. */
const BARE_HEADING = /^[\p{Lu}\d](?!.*(?:: |[\t{(=])).{0,78}[^.,:;!]$/u;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|cf)|\.)\.["”)]?$/;

/** Rendered text may have a `#` in its code, but it opens with none and has no fence. */
export function isMarkdown(lines: readonly Line[]): boolean {
  const isSetOff = (index: number): boolean => (lines[index + 1]?.kind ?? "blank") === "blank";
  const first = lines.findIndex(({ kind }) => kind !== "blank");
  return lines.some(
    ({ kind, text }, index) => kind === "fence" || (/^#+ /.test(text) && (index === first || isSetOff(index))),
  );
}

export function linesOf(document: string): Line[] {
  let [fenced, end] = [false, 0];
  const lines = withoutBlockMarkup(document)
    .split("\n")
    .map((text): Line => {
      if (FENCE.test(text)) fenced = !fenced;
      end += text.length + 1;
      return { text, from: end - text.length - 1, kind: FENCE.test(text) ? "fence" : fenced ? "code" : kindOf(text) };
    });
  if (isMarkdown(lines)) return lines;
  return lines.map((line, index) => {
    const isAlone = [index - 1, index + 1].every((near) => (lines[near]?.kind ?? "blank") === "blank");
    return line.kind === "text" && isAlone && BARE_HEADING.test(line.text.trimEnd())
      ? { ...line, kind: "heading" }
      : line;
  });
}

function kindOf(text: string): Line["kind"] {
  if (DECORATION.test(text)) return "blank";
  if (/^#+ /.test(text)) return "heading";
  if (/^\s*\||\S\t/.test(text)) return "row";
  return /^\s*[-*+•] /.test(text) ? "item" : "text";
}

export function wordsOf(document: string): Word[] {
  const words: Word[] = [];
  let opens: Word["opens"] = "sentence";
  for (const [index, { text: line, from, kind }] of linesOf(document).entries()) {
    if (kind === "heading") opens = "heading";
    else if (kind !== "text" && kind !== "code") opens = "sentence";
    opens ??= "line";
    if (kind === "fence" || DECORATION.test(line)) continue;
    let number: string | undefined;
    for (const { 0: token, index: column } of line.matchAll(/\S+/g)) {
      const text = token.replace(INLINE, "").replace(EMPHASIS, "");
      if (MARKER.test(text)) continue;
      if (ITEM.test(text) && (opens === "sentence" || opens === "heading" || /[:;]$/.test(words.at(-1)?.text ?? ""))) {
        if (opens === "heading") number = /\d+/.exec(text)?.[0];
        else opens = "sentence";
        continue;
      }
      words.push({ text, line: index + 1, from: from + column, to: from + column + token.length, number, opens });
      opens = kind !== "code" && SENTENCE_END.test(text) ? "sentence" : undefined;
    }
    if (kind === "heading" || kind === "row") opens = "sentence";
  }
  return words;
}

/** Every line keeps its number. */
function withoutBlockMarkup(document: string): string {
  const blank = (text: string): string => text.replace(/[^\n]/g, "");
  return [FRONT_MATTER, COMMENT, SKIP_LINK, SEE_ALSO]
    .reduce((text, pattern) => text.replace(pattern, blank), document.replace(/\r\n?/g, "\n"))
    .replace(QUOTE, "")
    .replace(LINK, "$1")
    .replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity);
}

/** Cuts words where a sentence, a list item, a row or a heading begins. */
export function splitSentences(words: readonly Word[]): Word[][] {
  const sentences: Word[][] = [];
  for (const word of words) {
    if (sentences.length === 0 || word.opens === "sentence" || word.opens === "heading") sentences.push([]);
    sentences.at(-1)?.push(word);
  }
  return sentences;
}

export function textOf(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(" ");
}
