import type { Sentence } from "../../reporters/report.ts";
import type { Match } from "./drift.ts";
import type { Fingerprints } from "./fingerprint-file.ts";
import { keywordOf } from "./keywords.ts";

/** It need not stand alone: a rendered table may put the next cell right behind it. */
const CODE = /(?<![A-Z\d_])[A-Z][A-Z\d]*(?:_[A-Z\d]+)+(?![A-Z\d_])/g;

export function codesIn(text: string): string[] {
  return text.match(CODE) ?? [];
}

/** The fingerprints of the copy. What has drifted keeps its clauses, and is marked for review. */
export function accept({ document, codes, sentences: earlier }: Fingerprints, matches: readonly Match[]): Fingerprints {
  const named = new Set<string>();
  // First fingerprints have no clauses that could be out of date.
  const review = earlier.length > 0 || undefined;
  const sentences = matches.flatMap(({ change, section, was, now }): Sentence[] => {
    if (!now) return [];
    // A name that was struck from the list, being no code, stays off it until its sentence changes.
    for (const code of codesIn(now.text)) if (change !== "same" || codes.includes(code)) named.add(code);
    if (was && change === "same") return [was];
    if (now.isHeading && !was?.clauses) return [{ print: now.print, section, aside: "heading" }];
    return [{ ...was, print: now.print, section, keyword: keywordOf(now.text), review }];
  });
  return { document, codes: [...named].sort(), sentences };
}
