// What opens on a page is kept packed until it is asked for, with whatever is shared stored once.
import { gzipSync } from "node:zlib";
import { inert } from "../text.ts";
import { type Markup, markup } from "./markup.ts";

export interface Box {
  /** What it shows when it is open. */
  content: Markup;
  /** What a search finds it by, beside its `files`. */
  words: readonly (string | undefined)[];
  files?: readonly number[];
  /** What a filter finds it by. */
  tags: Record<string, readonly (string | number)[]>;
}

export class Boxes {
  readonly #boxes: object[] = [];
  readonly #parts = new Map<string, number>();
  readonly #files = new Map<string, number>();

  /** Gives the number for the `data-box` of each element that opens it. */
  add({ content, words, files = [], tags }: Box): number {
    return this.#boxes.push({ html: content.source, text: words.join("\n"), files, tags }) - 1;
  }

  /** Gives what stands for `content` in any number of boxes. */
  share(content: Markup): Markup {
    return markup`<div data-part="${indexIn(this.#parts, content.source)}"></div>`;
  }

  /** Gives the number for a `data-file`. */
  file(text: string): number {
    return indexIn(this.#files, text);
  }

  packed(): string {
    const data = { boxes: this.#boxes, parts: [...this.#parts.keys()], files: [...this.#files.keys()].map(inert) };
    return gzipSync(JSON.stringify(data), { level: 4 }).toString("base64");
  }
}

function indexIn(indexes: Map<string, number>, text: string): number {
  return indexes.get(text) ?? indexes.set(text, indexes.size).size - 1;
}
