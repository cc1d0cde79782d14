import { distance } from "fastest-levenshtein";

/** Past this many names nothing is suggested, since each mistake in a very large module would read them all. */
export const MOST_CANDIDATES = 2000;

/** The candidate that a word most likely misspells, if any is close. Case counts for nothing. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  // Two swapped letters are two edits, which is too many only for the shortest words.
  let allowed = word.length < 4 ? 1 : Math.max(2, Math.floor(word.length / 4));
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - word.length) > allowed) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits > allowed || edits >= word.length) continue;
    best = candidate;
    allowed = edits - 1;
  }
  return best;
}
