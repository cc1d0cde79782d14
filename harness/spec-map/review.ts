// What `drift` tells: each sentence, with the clauses and cases to read again.
import { byClause, isAt, numbered } from "../../reporters/outline.ts";
import { suggestion } from "../suggestion.ts";
import type { Suite } from "../suite/index.ts";
import { UsageError } from "../usage-error.ts";
import type { Copy } from "./copy.ts";
import type { Match } from "./drift.ts";
import { levelWarning } from "./keywords.ts";

export interface ReviewedSentence {
  change: Match["change"];
  section: string;
  /** As in SPEC_MAP.md, for a sentence that it has. */
  number?: number;
  /** In the copy, unless the sentence was removed. */
  line?: number;
  text?: string;
  print: string;
  aside?: string;
  /** That its key word no longer agrees with the level of its clauses. */
  level?: string;
  /** Its own; for a new sentence, those of the nearest tested sentences in its section. */
  clauses: string[];
  cases: string[];
}

export interface Review {
  file: string;
  document: string;
  /** The only ones that were looked at, if any are given. */
  sections: readonly string[];
  counts: Record<Match["change"], number>;
  sentences: ReviewedSentence[];
}

export const CHANGES = ["changed", "moved", "new", "removed"] as const;

/** With `list`, the sentences that are the same are listed too. */
export function review(
  { file, stored: { document, sentences: stored }, matches }: Omit<Copy, "text">,
  suite: Suite,
  { list = false, sections = [] }: { list?: boolean; sections?: readonly string[] },
): Review {
  const numbers = numbered(stored);
  const casesOf = byClause(suite.cases);
  const levels = new Map(suite.clauses.map(({ id, level }) => [id, level]));
  // A sentence that has moved concerns the section that it left as well.
  const isWanted = ({ section, was }: Match): boolean =>
    sections.length === 0 ||
    sections.some((text) => [section, was?.section ?? section].some((each) => isAt(text, { document, section: each })));
  const sentences = matches.flatMap((match, index): ReviewedSentence[] => {
    const { change, section, was, now } = match;
    const level = levelWarning(match, levels);
    if (!isWanted(match) || (change === "same" && !level && (!list || was?.aside === "heading"))) return [];
    const clauses = was ? (was.clauses ?? []) : clausesAround(matches, index);
    const cases = [...new Set(clauses.flatMap((id) => casesOf.get(id) ?? []))].map(({ id }) => id);
    const { line, text, print = was?.print ?? "" } = now ?? {};
    const aside = was ? was.aside : now?.isHeading ? "heading" : undefined;
    return [{ change, section, number: was && numbers.get(was), line, text, print, aside, level, clauses, cases }];
  });
  const wanted = matches.filter(isWanted);
  const count = (kind: string): number => wanted.filter(({ change }) => change === kind).length;
  const same = wanted.filter(({ change, was }) => change === "same" && was?.aside !== "heading").length;
  const counts = { same, ...Object.fromEntries(CHANGES.map((change) => [change, count(change)])) } as Review["counts"];
  return { file, document, sections, counts, sentences };
}

/** A mistyped section must not pass for one that has no drift. */
export function checkSections(sections: readonly string[], copies: readonly Copy[]): void {
  const places = copies.flatMap(({ stored: { document }, matches }) =>
    matches.map(({ section }) => ({ document, section })),
  );
  const unknown = sections.find((text) => !places.some((place) => isAt(text, place)));
  if (unknown === undefined) return;
  const names = [...new Set(places.map(({ section }) => section))];
  throw new UsageError(`unknown section "${unknown}"${suggestion(unknown, names)}; there are ${names.join("; ")}`);
}

function clausesAround(matches: readonly Match[], index: number): string[] {
  const isTested = ({ section, was }: Match): boolean =>
    section === matches[index]?.section && was?.clauses !== undefined;
  const neighbours = [matches.slice(0, index).findLast(isTested), matches.slice(index).find(isTested)];
  return [...new Set(neighbours.flatMap((match) => match?.was?.clauses ?? []))];
}

export function hasDrifted({ counts }: Review): boolean {
  return CHANGES.some((change) => counts[change] > 0);
}
