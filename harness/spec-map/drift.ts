import { diffArrays } from "diff";
import type { Passage } from "../../reporters/texts.ts";
import { distance, fingerprintOf, hashOf, lettersOf, partsOf } from "./fingerprint.ts";
import type { Fingerprints } from "./fingerprint-file.ts";
import { recognise } from "./recognise.ts";
import { splitSentences, textOf, type Word } from "./words.ts";

export interface Match extends Passage {
  /** Those of `now`. */
  words?: readonly Word[];
}

/** Sketches at most this far apart are taken for one sentence, edited. */
const ALIKE = 10;
/** A copy has this many of a document's sentences, or half of them. Short ones could be anybody's. */
const ENOUGH_SHARED = 5;
const TELLING_LENGTH = 30;

/** The document that shares the most sentences with these words. */
export function identify<Known extends Fingerprints>(
  words: readonly Word[],
  documents: readonly Known[],
): Known | undefined {
  const hashes = new Set(splitSentences(words).map((sentence) => hashOf(sentence.map(lettersOf).join(""))));
  const candidates = documents.flatMap((document) => {
    const shared = document.sentences.map(({ print }) => partsOf(print)).filter(({ hash }) => hashes.has(hash));
    const telling = shared.filter(({ length }) => length >= TELLING_LENGTH).length;
    const isCopy = telling >= ENOUGH_SHARED || (shared.length > 0 && shared.length * 2 >= document.sentences.length);
    return isCopy ? { document, shared: shared.length } : [];
  });
  return candidates.sort((left, right) => right.shared - left.shared)[0]?.document;
}

/** Every passage of the copy and every stored sentence, in the order of the copy. */
export function align(words: readonly Word[], { document, sentences }: Fingerprints): Match[] {
  const prints = sentences.map(({ print }) => print);
  const passages = recognise(words, prints).map(({ words: found, print = fingerprintOf(found) }) => {
    const now = { print, line: found[0]?.line ?? 1, text: textOf(found), isHeading: found[0]?.opens === "heading" };
    return { now, words: found };
  });
  const matches: Match[] = [];
  const stored = sentences.values();
  const copied = passages.values();
  for (const { count, added, removed } of diffArrays(
    prints,
    passages.map(({ now }) => now.print),
  )) {
    for (let index = 0; index < count; index++) {
      const was = added ? undefined : stored.next().value;
      const copy = removed ? undefined : copied.next().value;
      matches.push({ change: added ? "new" : removed ? "removed" : "same", section: was?.section ?? "", was, ...copy });
    }
  }
  pairUp(matches, "moved", (was, now) => Number(was.hash !== now.hash), 0);
  for (const hunk of hunksOf(matches)) pairEdits(hunk);
  return withSections(
    matches.filter(({ was, now }) => was ?? now),
    sentences[0]?.section ?? document,
  );
}

type Print = ReturnType<typeof partsOf>;

/** Joins removed sentences to new passages at most `limit` apart, the closest first. Each leaves an empty match behind. */
function pairUp(
  matches: readonly Match[],
  change: Match["change"],
  apart: (was: Print, now: Print) => number,
  limit: number,
): void {
  const removed = matches.flatMap((match) => (match.was && !match.now ? { match, ...partsOf(match.was.print) } : []));
  const added = matches.flatMap((match) => (match.now && !match.was ? { match, ...partsOf(match.now.print) } : []));
  const pairs = removed.flatMap((was) => added.filter((now) => apart(was, now) <= limit).map((now) => ({ was, now })));
  for (const { was, now } of pairs.sort((left, right) => apart(left.was, left.now) - apart(right.was, right.now))) {
    if (!was.match.was || now.match.was) continue;
    Object.assign(now.match, { change, was: was.match.was, section: change === "changed" ? was.match.section : "" });
    was.match.was = undefined;
  }
}

/** One sentence in place of one other is an edit, however unlike. */
function pairEdits(hunk: readonly Match[]): void {
  pairUp(hunk, "changed", (was, now) => distance(was.sketch, now.sketch), ALIKE);
  if (hunk.filter(({ was, now }) => Boolean(was) !== Boolean(now)).length === 2) pairUp(hunk, "changed", () => 0, 0);
}

function hunksOf(matches: readonly Match[]): Match[][] {
  const hunks: Match[][] = [[]];
  for (const match of matches) {
    if (match.change === "same") hunks.push([]);
    else hunks.at(-1)?.push(match);
  }
  return hunks;
}

/** What has no section yet takes that of the passage before it, or opens one if it is a heading. */
function withSections(matches: readonly Match[], first: string): Match[] {
  let section = first;
  return matches.map((match) => {
    if (!match.now) return match;
    const { isHeading, text } = match.now;
    const number = match.words?.[0]?.number ?? /^§?(\d{1,3}(?:\.\d+)*)\.?(?: |$)/.exec(text)?.[1];
    section = match.section || (isHeading ? (number ?? text) : section);
    return { ...match, section };
  });
}
