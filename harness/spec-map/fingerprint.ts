// A fingerprint is `hash-sketch-length`. The hash tells whether a sentence is the same, the sketch whether it is alike,
// and the length where it would end in a copy whose line breaks mean nothing. None of them holds the text.
import { createHash } from "node:crypto";
import type { Word } from "./words.ts";

const SKETCH_BITS = 32;
const SKETCHED_LETTERS = 1000;

/** The characters that count. Spaces do not, as a rendered table may have none between its cells. */
export function lettersOf({ text }: Pick<Word, "text">): string {
  return text
    .normalize("NFKC")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\p{Cf}/gu, "");
}

export function hashOf(letters: string): string {
  return createHash("sha256").update(letters).digest("hex").slice(0, 12);
}

export function fingerprintOf(words: readonly Word[]): string {
  const letters = words.map(lettersOf).join("");
  return `${hashOf(letters)}-${sketchOf(letters).toString(16).padStart(8, "0")}-${letters.length}`;
}

export function partsOf(fingerprint: string): { hash: string; sketch: number; length: number } {
  const [hash = "", sketch = "", length] = fingerprint.split("-");
  return { hash, sketch: Number.parseInt(sketch, 16), length: Number(length) };
}

/** How many bits of two sketches differ: a few for an edited sentence, and about 16 for unrelated ones. */
export function distance(left: number, right: number): number {
  let count = 0;
  for (let bits = left ^ right; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** A SimHash: each bit is the majority vote of the runs of four letters. */
function sketchOf(letters: string): number {
  const runs = new Set(Array.from(letters.slice(0, SKETCHED_LETTERS), (_, index) => letters.slice(index, index + 4)));
  const voters = [...runs].map((run) => Number.parseInt(hashOf(run).slice(0, 8), 16));
  let sketch = 0;
  for (let bit = 0; bit < SKETCH_BITS; bit++) {
    if (voters.filter((voter) => (voter >>> bit) & 1).length * 2 > voters.length) sketch |= 1 << bit;
  }
  return sketch >>> 0;
}
