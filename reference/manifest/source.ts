import { EVENT_ID, type Event, getScalarValue, parseEvents } from "js-yaml";
import { freezeSubject, type Path } from "../values/index.ts";
import { LIMITS } from "./limits.ts";
import type { ParsedYaml } from "./yaml.ts";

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

/** A written node. A scalar spans its text; a collection is marked by the key that holds it. */
interface Extent {
  readonly start: number;
  readonly end: number;
  readonly key?: Extent;
  readonly children?: Map<string, Extent>;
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
  #spans?: Extent[];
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
    this.#spans ??= readSpans(this.text);
    let span: Extent = this.#spans[place.document] ?? { start: 0, end: 1 };
    for (const key of place.path) {
      const child = span.children?.get(String(key));
      if (child === undefined) return span;
      span = child;
    }
    return (place.isKey && span.key) || span;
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

// Positions are needed only for a diagnostic, so a clean file is never read for them.
function readSpans(text: string): Extent[] {
  const events = parseEvents(text, { maxDepth: LIMITS.nesting });
  let next = 0;
  const atEnd = (): boolean => events[next]?.type === EVENT_ID.POP;

  const read = (key?: Extent): Extent => {
    const event = events[next++] as Event;
    if (event.type === EVENT_ID.ALIAS) return { start: event.anchorStart, end: event.anchorEnd, key };
    if (event.type === EVENT_ID.SCALAR) {
      return event.valueStart < 0
        ? (key ?? { start: 0, end: 1 })
        : { start: event.valueStart, end: event.valueEnd, key };
    }
    const children = new Map<string, Extent>();
    while (!atEnd()) {
      const name = events[next] as Event;
      if (event.type !== EVENT_ID.MAPPING) children.set(String(children.size), read());
      else children.set(name.type === EVENT_ID.SCALAR ? getScalarValue(text, name) : "", read(read()));
    }
    next++;
    if (event.type === EVENT_ID.DOCUMENT) return children.get("0") ?? { start: 0, end: 1 };
    const start = key?.start ?? ("start" in event ? event.start : 0);
    return { start, end: key?.end ?? start + 1, children };
  };

  const documents: Extent[] = [];
  while (next < events.length) documents.push(read());
  return documents;
}
