// One case: what it asks, and what a runtime did with it.
import { type Fact, factsOf } from "../explain.ts";
import type { CaseResult, Files, Report } from "../report.ts";
import type { CaseText, Texts } from "../texts.ts";
import type { Box, Boxes } from "./boxes.ts";
import { command, copyLink } from "./controls.ts";
import { anchor, block, type Content, definitions, link, type Markup, markup, prose, type Row } from "./markup.ts";

/** A piece of a box, with what a search finds it by. */
export type Piece = Required<Pick<Box, "content" | "words" | "files">>;

export function factRows(facts: readonly Fact[]): Row[] {
  return facts.map(([name, text]) => [name.charAt(0).toUpperCase() + name.slice(1), block(text)]);
}

/** The words of a report's cases, which only the suite that it ran can give. */
export function caseTextOf({ suite }: Report, id: string, texts: Texts | undefined): CaseText | undefined {
  return suite.digest === texts?.digest ? texts.caseText(id) : undefined;
}

export const OTHER_SUITE =
  "comes from other cases than this telo-conform has, so a case shows no steps, and only the manifests that the report holds. For all of them, make the page with the release that ran them, and with the run's --cases DIR if it had one.";

export function heading({ id, title, level, file, line, control }: CaseResult): Piece {
  const content = definitions([
    [
      "Case",
      markup`<code>${id}</code> ${copyLink(anchor("case", id))}<br><small>${level}, written at ${file}:${line}</small>`,
    ],
    ["Control", control && link("case", control)],
  ]);
  return { content, words: [id, title], files: [] };
}

export function answer(result: CaseResult): Piece {
  const facts = factsOf(result);
  const content = definitions([...factRows(facts), ["Rerun", result.rerun && command(result.rerun)]]);
  return { content, words: facts.map(([, text]) => text), files: [] };
}

export function script(text: CaseText | undefined): Piece {
  const { steps = "", setting = [], needs = [] } = text ?? {};
  const content = definitions([
    ["Steps", steps && block(steps)],
    ["Setting", setting.length > 0 && block(setting.join("\n"))],
    ["Needs", needs.join(", ")],
  ]);
  return { content, words: [steps, ...setting], files: [] };
}

export function manifests(boxes: Boxes, files: Files = {}, reloads: CaseText["reloads"] = []): Piece {
  const sets = [{ step: 0, files }, ...reloads];
  const all = sets.flatMap(({ step, files: set }) =>
    Object.entries(set).map(([name, content]) => ({
      name,
      step,
      index: boxes.file(typeof content === "string" ? content : `base64: ${content.base64}`),
    })),
  );
  const shown = all.map(
    ({ name, step, index }) =>
      markup`<details${!name.startsWith("kit/") && " open"}><summary><code>${name}</code>${step > 0 && `, from step ${step}`}</summary><div class="command"><pre data-file="${index}"></pre><button type="button" data-copy>Copy</button></div></details>`,
  );
  return { content: markup`${shown}`, words: all.map(({ name }) => name), files: all.map(({ index }) => index) };
}

export function together(pieces: readonly Piece[]): Piece {
  return {
    content: markup`${pieces.map(({ content }) => content)}`,
    words: pieces.flatMap(({ words }) => words),
    files: pieces.flatMap(({ files }) => files),
  };
}

/** Gives the rows that open a case. It may have several, of which the first has its address. */
export function caseRows(boxOf: (id: string) => number): (result: CaseResult, state: Content, id?: string) => Markup {
  const boxes = new Map<string, number>();
  const taken = new Set<string>();
  return (result, state, id = anchor("case", result.id)) => {
    const box = boxes.get(result.id) ?? boxOf(result.id);
    boxes.set(result.id, box);
    const attribute = taken.has(id) ? "data-of" : "id";
    taken.add(id);
    return markup`\n<details class="case" ${attribute}="${id}" data-box="${box}"><summary><span>${prose(result.title)}${result.level !== "must" && markup` <small>${result.level}</small>`}</span> ${state}</summary></details>`;
  };
}
