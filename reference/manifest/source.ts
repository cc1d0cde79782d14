import { freezeSubject, type Path } from "../values/index.ts";
import type { ParsedYaml } from "./yaml.ts";
import type { Extent } from "./yaml-reader.ts";

/** Where something is written: a path into one document of a file, or an offset where the file did not parse. */
export interface Place {
  readonly file: SourceFile;
  readonly document: number;
  readonly path: Path;
  readonly offset?: number;
  /** The key that ends the path is meant, not its value. */
  readonly isKey?: boolean;
}

export function within(place: Place, ...path: Path): Place {
  return { file: place.file, document: place.document, path: [...place.path, ...path] };
}

export interface LinePosition {
  readonly line: number;
  readonly column: number;
  readonly lineText: string;
}

export class SourceFile {
  readonly path: string;
  readonly text: string;
  readonly parsed: ParsedYaml;
  #lineStarts?: number[];

  constructor(path: string, text: string, parse: (text: string) => ParsedYaml) {
    this.path = path;
    this.text = text.startsWith("\uFEFF") ? text.slice(1) : text;
    this.parsed = parse(this.text);
    freezeSubject(this);
  }

  /** The offsets of a place, or of the nearest thing above it that is written. */
  span(place: Place): { start: number; end: number } {
    if (place.offset !== undefined) return { start: place.offset, end: place.offset + 1 };
    const { extent = { start: 0, end: 1 }, origin = 0 } = this.parsed.extentOf?.(place.document) ?? {};
    const { start, end } = beneath(extent, place);
    return { start: origin + start, end: origin + end };
  }

  position(offset: number): LinePosition {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)];
    const starts = this.#lineStarts;
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    const start = starts[low] as number;
    return { line: low + 1, column: offset - start + 1, lineText: this.text.slice(start, starts[low + 1]).trimEnd() };
  }
}

function beneath(document: Extent, { path, isKey }: Place): Extent {
  let extent = document;
  for (const key of path) {
    const child = extent.children?.get(String(key));
    if (child === undefined) return extent;
    extent = child;
  }
  return (isKey && extent.key) || extent;
}
