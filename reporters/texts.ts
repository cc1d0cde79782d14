// What a page shows beside a report, and a report is too small to hold: the words of the cases and of the spec.
import type { Files, Sentence, SpecDocument } from "./report.ts";

export interface Texts {
  /** Of the suite that the cases are from. They are no cases of a report that has another. */
  digest: string;
  caseText(id: string): CaseText | undefined;
  /** Those that the copies were set against, and any that a report does not describe itself. */
  documents: readonly SpecDocument[];
  copies: readonly CopyText[];
}

export interface CaseText {
  /** Its steps and their expectations, in words. */
  steps: string;
  /** Its environment and working directory, a line each. */
  setting: string[];
  needs: readonly string[];
  files: Files;
  /** What a step writes, by the step's number. */
  reloads: { step: number; files: Files }[];
}

/** Somebody's copy of a document. */
export interface CopyText {
  document: string;
  file: string;
  isMarkdown: boolean;
  passages: Passage[];
  blocks: Block[];
}

/** A passage of the copy, a stored sentence, or one beside the other. */
export interface Passage {
  change: "same" | "changed" | "moved" | "new" | "removed";
  /** In the copy, unless it was removed. */
  section: string;
  was?: Sentence;
  now?: { print: string; line: number; text: string; isHeading: boolean };
  /** That of `was` in its section. */
  number?: number;
  /** That its key word no longer agrees with its clauses. */
  warning?: string;
}

export interface Block {
  kind: "heading" | "paragraph" | "item" | "code" | "row";
  /** A row has a list of pieces for each cell, and any other block has one. */
  cells: Piece[][];
}

export interface Piece {
  text: string;
  /** Its index among the copy's. A list's marker and the space between sentences belong to none. */
  passage?: number;
}
