// Finds the known sentences in a copy, and cuts up only what is left. So the result does not hang on where the copy
// breaks its lines, or on whether it marks its rows and code.
import { hashOf, lettersOf, partsOf } from "./fingerprint.ts";
import { splitSentences, type Word } from "./words.ts";

export interface Passage {
  words: Word[];
  /** The known fingerprint that it has, if any. */
  print?: string;
}

export function recognise(words: readonly Word[], prints: readonly string[]): Passage[] {
  const knownAt = finder(words, prints);
  const passages: Passage[] = [];
  let unknownFrom = 0;
  for (let start = 0; start < words.length; ) {
    const run: Passage[] = [];
    let end = start;
    let kept = { count: 0, end };
    for (let found = words[start]?.opens && knownAt(end); found; found = knownAt(end)) {
      run.push(found);
      end += found.words.length;
      // A known row that now goes on for a few more words has changed, so a run must end where something can end.
      if (end === words.length || words[end]?.opens) kept = { count: run.length, end };
    }
    if (kept.count === 0) {
      start++;
      continue;
    }
    for (const passage of [...unknown(words.slice(unknownFrom, start)), ...run.slice(0, kept.count)])
      passages.push(passage);
    start = unknownFrom = kept.end;
  }
  return [...passages, ...unknown(words.slice(unknownFrom))];
}

function unknown(words: readonly Word[]): Passage[] {
  return splitSentences(words).map((sentence) => ({ words: sentence }));
}

/** A function that gives the known sentence to start at a word: the one that is due, or else the longest. */
function finder(words: readonly Word[], prints: readonly string[]): (start: number) => Passage | undefined {
  const byHash = new Map(prints.map((print) => [partsOf(print).hash, print]));
  const lengths = new Set(prints.map((print) => partsOf(print).length));
  const longest = Math.max(...lengths);
  const letters = words.map(lettersOf);
  // Two sentences in a row may spell a third.
  let due = 0;
  return (start) => {
    let found: Required<Passage> | undefined;
    let text = "";
    for (let end = start; end < words.length && text.length < longest; end++) {
      text += letters[end];
      const print = lengths.has(text.length) && byHash.get(hashOf(text));
      if (print) found = { words: words.slice(start, end + 1), print };
      if (print === prints[due] && (end + 1 === words.length || words[end + 1]?.opens)) break;
    }
    if (found) due = Math.max(prints.indexOf(found.print, due), prints.indexOf(found.print)) + 1;
    return found;
  };
}
