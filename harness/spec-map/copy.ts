import { readFileSync, statSync } from "node:fs";
import { UsageError } from "../usage-error.ts";
import { align, identify, type Match } from "./drift.ts";
import type { Fingerprints } from "./fingerprint-file.ts";
import { wordsOf } from "./words.ts";

/** Both are over ten times what the longest document needs. */
const MAX_BYTES = 512 * 1024;
const MAX_BREAKS = 10_000;

/** Somebody's copy of a document, beside the stored fingerprints. */
export interface Copy {
  file: string;
  text: string;
  stored: Fingerprints;
  matches: Match[];
}

/** It is known by its sentences, unless `name` says what it is: a document that may have no fingerprints yet. */
export function readCopy(file: string, documents: readonly Fingerprints[], name?: string): Copy {
  const text = readText(file);
  const words = wordsOf(text);
  if (words.filter(({ opens }) => opens).length > MAX_BREAKS)
    throw new UsageError(`${file}: has over ${MAX_BREAKS} lines and sentences, which is too many for a spec document`);
  const found = identify(words, documents);
  const named = documents.find(({ document }) => document === name);
  const stored = name === undefined ? found : (named ?? { document: name, codes: [], sentences: [] });
  if (!stored) {
    const names = documents.filter(({ sentences }) => sentences.length > 0).map(({ document }) => document);
    throw new UsageError(
      `${file}: is not a text or Markdown copy of a document that has fingerprints (${names.join(", ")})\nFor a document of your own, give its folder with --cases DIR. To take its fingerprints: drift FILE --cases DIR --document NAME --accept`,
    );
  }
  if (found && found !== stored) throw new UsageError(`${file}: is a copy of ${found.document}, and not of ${name}`);
  if (words.length === 0) throw new UsageError(`${file}: holds no sentence`);
  return { file, text, stored, matches: align(words, stored) };
}

/** For a command that can take only one copy of each document. */
export function refuseTwins(copies: readonly Copy[]): void {
  for (const copy of copies) {
    const first = copies.find(({ stored }) => stored.document === copy.stored.document);
    if (first !== copy)
      throw new UsageError(`${first?.file} and ${copy.file} are copies of the same document; give one`);
  }
}

function readText(file: string): string {
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) throw new Error("it is a folder; name the documents in it");
    // A pipe has no size until it is read.
    const bytes = stats.size > MAX_BYTES || stats.isCharacterDevice() ? undefined : readFileSync(file);
    if (!bytes || bytes.length > MAX_BYTES) throw new Error(`it is not a file of at most ${MAX_BYTES / 1024} KiB`);
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw new UsageError(`${file}: cannot be read as a UTF-8 document: ${(error as Error).message}`);
  }
}
