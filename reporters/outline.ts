// The order in which the spec reads.
import type { Sentence, SpecDocument } from "./report.ts";

export interface DocumentOutline<Item> {
  document: string;
  title: string;
  sections: { section: string; name: string; items: Item[] }[];
}

const NUMBERED = /^\d+(?:\.\d+)*$/;

export function isNumbered(section: string): boolean {
  return NUMBERED.test(section);
}

/** Every item, by document and section. What `documents` does not list follows what it does, with numbers in order. */
export function outline<Item extends { document: string; section: string }>(
  items: readonly Item[],
  documents: readonly SpecDocument[],
): DocumentOutline<Item>[] {
  const byDocument = groupBy(items, ({ document }) => document);
  const names = new Set([...documents.map(({ document }) => document), ...byDocument.keys()]);
  return [...names].flatMap((document) => {
    const { title = document, sections: listed = [] } = documents.find((each) => each.document === document) ?? {};
    const titles = new Map(listed.map(({ section, title }) => [section, title]));
    const groups = groupBy(byDocument.get(document) ?? [], ({ section }) => section);
    const sections = [...new Set([...titles.keys(), ...byNumber([...groups.keys()])])]
      .map((section) => ({
        section,
        name: sectionName(section, titles.get(section)),
        items: groups.get(section) ?? [],
      }))
      .filter(({ items }) => items.length > 0);
    return sections.length > 0 ? [{ document, title, sections }] : [];
  });
}

/** Each document as the first list to have it describes it. */
export function documentsOf(...lists: (readonly SpecDocument[] | undefined)[]): SpecDocument[] {
  const all = lists.flatMap((list) => list ?? []);
  return [...groupBy(all, ({ document }) => document).values()].flatMap((same) => same.slice(0, 1));
}

/** Numbered sections in order, and then the others as they stand. */
export function byNumber(sections: readonly string[]): string[] {
  const rank = (section: string): string => (isNumbered(section) ? section : "last");
  return sections.toSorted((left, right) => rank(left).localeCompare(rank(right), "en", { numeric: true }));
}

function sectionName(section: string, title?: string): string {
  return isNumbered(section) ? `§${section} ${title ?? ""}`.trim() : (title ?? section);
}

/** Whether `text` names this place: as its document, its section or one above it, or both as `contract:4.2`. */
export function isAt(text: string, { document, section }: { document: string; section: string }): boolean {
  const wanted = `${text.toLowerCase().replace("§", "")}.`;
  return [document, section, `${document}:${section}`].some((place) => `${place.toLowerCase()}.`.startsWith(wanted));
}

/** Each sentence with its number in its section. Headings have none. */
export function numbered(sentences: readonly Sentence[]): Map<Sentence, number> {
  const sections = groupBy(
    sentences.filter(({ aside }) => aside !== "heading"),
    ({ section }) => section,
  );
  return new Map([...sections.values()].flatMap((group) => group.map((sentence, index) => [sentence, index + 1])));
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item, index: number) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item, index);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Each item under every clause that it cites. */
export function byClause<Item extends { clauses?: readonly string[] }>(items: readonly Item[]): Map<string, Item[]> {
  const pairs = items.flatMap((item) => [...new Set(item.clauses)].map((id) => ({ id, item })));
  return new Map([...groupBy(pairs, ({ id }) => id)].map(([id, group]) => [id, group.map(({ item }) => item)]));
}
