// Whether a sentence's RFC 2119 key word still agrees with the level of its clauses.
import type { Level, Sentence } from "../../reporters/report.ts";
import type { Passage } from "../../reporters/texts.ts";
import { hashOf, lettersOf, partsOf } from "./fingerprint.ts";

type Levels = ReadonlyMap<string, Level>;
type Keyword = Sentence["keyword"];

const COUNTERPARTS = new Map(
  Object.entries({ MUST: "SHOULD", REQUIRED: "RECOMMENDED", must: "should" }).flatMap(([strong, weak]) => [
    [strong, weak],
    [weak, strong],
  ]),
);

export function keywordOf(text: string): Keyword {
  if (/\b(?:MUST|REQUIRED|SHALL)\b/.test(text)) return "MUST";
  return /\b(?:SHOULD|RECOMMENDED)\b/.test(text) ? "SHOULD" : undefined;
}

/** Of a stored sentence. What its clauses leave `untested` may be the part that has the key word. */
export function levelFault({ keyword, clauses = [], untested }: Sentence, levels: Levels): string | undefined {
  if (!keyword || untested || atLevel(clauses, keyword, levels).length > 0) return undefined;
  const other = keyword === "MUST" ? "SHOULD" : "MUST";
  const stale = atLevel(clauses, other, levels);
  return stale.length > 0 ? `says ${keyword}, but ${areStill(stale, other)}` : undefined;
}

/** Of a sentence as a copy has it. */
export function levelWarning({ change, was, now }: Passage, levels: Levels): string | undefined {
  if (!was || !now) return undefined;
  const [from, to] = change === "changed" ? shiftOf(was, now.text) : [];
  if (from === to) {
    const fault = levelFault(was, levels);
    return fault && `It ${fault}`;
  }
  const stale = from ? atLevel(was.clauses ?? [], from, levels) : [];
  if (!from || stale.length === 0) return undefined;
  return `${to ? `A ${from} has become a ${to}` : `Its ${from} is gone`}, but ${areStill(stale, from)}`;
}

/** Only the strongest key word is stored. A change to any other shows when undoing it gives the stored hash. */
function shiftOf({ print, keyword }: Sentence, text: string): [from: Keyword, to: Keyword] {
  const { hash, length } = partsOf(print);
  const letters = text
    .split(" ")
    .map((word) => lettersOf({ text: word }))
    .join("");
  for (const { 0: word, index } of letters.matchAll(new RegExp([...COUNTERPARTS.keys()].join("|"), "g"))) {
    const former = COUNTERPARTS.get(word) as string;
    if (letters.length - word.length + former.length !== length) continue;
    if (hashOf(letters.slice(0, index) + former + letters.slice(index + word.length)) === hash)
      return [keywordOf(former.toUpperCase()), keywordOf(word.toUpperCase())];
  }
  return [keyword, keywordOf(text)];
}

function atLevel(clauses: readonly string[], keyword: string, levels: Levels): string[] {
  return clauses.filter((id) => levels.get(id) === keyword.toLowerCase());
}

function areStill(clauses: readonly string[], keyword: string): string {
  return `${clauses.join(", ")} ${clauses.length > 1 ? "keep" : "keeps"} the level ${keyword.toLowerCase()}`;
}
