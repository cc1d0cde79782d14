// A copy laid out for a page: its blocks, cut where its sentences begin and end.
import { basename } from "node:path";
import { numbered } from "../../reporters/outline.ts";
import type { Block, CopyText, Piece } from "../../reporters/texts.ts";
import type { Suite } from "../suite/index.ts";
import type { Copy } from "./copy.ts";
import type { Match } from "./drift.ts";
import { levelWarning } from "./keywords.ts";
import { isMarkdown, type Line, linesOf } from "./words.ts";

const NOBODY = -1;
const ITEM = /^\s*(?:[-*+•]|\d{1,2}[.)]) /;
const MARKDOWN_CELL = /(?:\\.|`[^`]*`|[^|])+/g;

export function copyText({ file, text, stored, matches }: Copy, { clauses }: Pick<Suite, "clauses">): CopyText {
  const levels = new Map(clauses.map(({ id, level }) => [id, level]));
  const numbers = numbered(stored.sentences);
  const lines = linesOf(text);
  return {
    document: stored.document,
    // A page names no path: that would tell where its reader's home is.
    file: basename(file),
    isMarkdown: isMarkdown(lines),
    passages: matches.map(({ words, ...passage }) => ({
      ...passage,
      number: passage.was && numbers.get(passage.was),
      warning: levelWarning(passage, levels),
    })),
    blocks: withRemoved(blocksOf(lines, text.split(/\r\n?|\n/), matches), matches),
  };
}

function blocksOf(lines: readonly Line[], written: readonly string[], matches: readonly Match[]): Block[] {
  const whole = lines.map(({ text }) => text).join("\n");
  const owners = new Int32Array(whole.length + 1).fill(NOBODY);
  for (const [index, { words }] of matches.entries()) if (words) owners.fill(index, words[0]?.from, words.at(-1)?.to);
  const piecesOf = (from: number, to: number): Piece[] => {
    const pieces: Piece[] = [];
    for (let start = from, end = from; start < to; start = end) {
      while (end < to && owners[end] === owners[start]) end++;
      pieces.push({ text: whole.slice(start, end), passage: owners[start] === NOBODY ? undefined : owners[start] });
    }
    return pieces;
  };

  const markdown = isMarkdown(lines);
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const [index, line] of lines.entries()) {
    const { text, from } = line;
    const own = piecesOf(from, from + text.length);
    const owner = own.find(({ passage }) => passage !== undefined)?.passage;
    const kind = markdown ? kindOf(line) : renderedKind(line, own, matches[owner ?? owners[from] ?? NOBODY]);
    const continues = open && (kind === "code" ? open.kind === "code" : kind === "paragraph" && open.kind !== "code");
    // What looks like a link or a comment in a fence is code.
    const pieces = line.kind === "code" ? [{ text: written[index] ?? "", passage: owner }] : own;
    if (continues) {
      open?.cells[0]?.push({ text: "\n" }, ...pieces);
    } else if (kind === "row") {
      const cells = [...text.trimEnd().matchAll(/^\s*\|/.test(text) ? MARKDOWN_CELL : /[^\t]+/g)]
        .filter(({ 0: cell, index: column }) => column > 0 || cell.trim() !== "")
        .map(({ 0: cell, index: column }) => piecesOf(from + column, from + column + cell.length));
      blocks.push({ kind, cells });
    } else if (kind) blocks.push({ kind, cells: [pieces] });
    open = kind && kind !== "row" && kind !== "heading" ? blocks.at(-1) : undefined;
  }
  return blocks.map(({ kind, cells }) => ({ kind, cells: cells.map(joined) }));
}

function kindOf({ kind, text }: Line): Block["kind"] | undefined {
  if (kind === "blank" || kind === "fence") return undefined;
  if (kind !== "text") return kind;
  return ITEM.test(text) ? "item" : "paragraph";
}

/** Rendered text marks neither its code nor its headings, but the passage that a line belongs to tells. */
function renderedKind(
  line: Line,
  pieces: readonly Piece[],
  { was, now, words = [] }: Partial<Match> = {},
): Block["kind"] | undefined {
  const isLong = words[0]?.line !== words.at(-1)?.line;
  const isAlone = pieces.filter(({ passage }) => passage !== undefined).length <= 1;
  const isUnended = now !== undefined && !/[.:]["”)]?$/.test(now.text);
  if (isAlone && isUnended && line.kind !== "row" && (isLong || was?.aside === "example")) return "code";
  return isAlone && was?.aside === "heading" && line.kind === "text" && isUnended ? "heading" : kindOf(line);
}

/** One piece for each stretch of a passage, with the line breaks and markers inside it. */
function joined(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = [];
  let gap = "";
  for (const { text, passage } of pieces) {
    const last = result.at(-1);
    if (passage === undefined) gap += text;
    else if (last?.passage === passage) last.text += gap + text;
    else result.push(...(gap ? [{ text: gap }] : []), { text, passage });
    if (passage !== undefined) gap = "";
  }
  return gap ? [...result, { text: gap }] : result;
}

/** A sentence that is gone leaves an empty paragraph, before the block in which the next one begins. */
function withRemoved(blocks: readonly Block[], matches: readonly Match[]): Block[] {
  const removed = [...matches.keys()].filter((index) => !matches[index]?.now);
  const gapsBefore = (passage: number): Block[] => {
    const count = removed.findLastIndex((index) => index < passage) + 1;
    return removed.splice(0, count).map((index) => ({ kind: "paragraph", cells: [[{ text: "", passage: index }]] }));
  };
  const placed = blocks.flatMap((block) => {
    const first = block.cells.flat().find(({ passage }) => passage !== undefined);
    return [...gapsBefore(first?.passage ?? NOBODY), block];
  });
  return [...placed, ...gapsBefore(matches.length)];
}
