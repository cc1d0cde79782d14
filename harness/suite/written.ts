// The shapes of this folder's schemas: files as they are written.
import type { Sentence } from "../../reporters/report.ts";
import type { Clause, ExpectedDiagnostic } from "./suite.ts";

export type Texts = string | string[];

export interface FileChanges {
  files?: Record<string, unknown>;
  append?: Record<string, string>;
  edit?: Record<string, Record<string, string>>;
}

export interface WrittenStep {
  check?: string;
  start?: string;
  run?: "targets";
  invoke?: string;
  provide?: string;
  reload?: FileChanges;
  stop?: true;
  analyse?: boolean;
  orStatic?: Texts;
  mayRefuse?: true;
  inputs?: unknown;
  as?: "json";
  reports?: "any" | (string | (Omit<ExpectedDiagnostic, "mentions"> & { mentions?: Texts }))[];
  also?: string[];
  omits?: string[];
  fails?: Texts | { code?: Texts; data?: unknown; mentions?: Texts; cause?: string; orAtStart?: Texts };
  returns?: unknown;
  json?: Texts;
  recorded?: Record<string, unknown>;
  order?: string[];
  logged?: unknown[];
  spans?: Record<string, unknown>[];
  conceals?: string[];
}

/** What a file gives all its cases, and a case gives those that start from it. */
export interface WrittenSetup extends FileChanges {
  env?: Record<string, string | null>;
  cwd?: string;
  requires?: string[];
}

export interface WrittenCase extends WrittenSetup {
  id: string;
  title: string;
  clauses: string[];
  control?: string;
  from?: string;
  steps: WrittenStep[];
  without?: { capability: string; steps: WrittenStep[] };
}

export interface CaseFile extends WrittenSetup {
  cases: WrittenCase[];
}

export interface ClauseFile {
  document: string;
  title?: string;
  sections?: Record<string, string>;
  clauses: (Pick<Clause, "id" | "section" | "level" | "binds" | "summary"> & Partial<Clause>)[];
}

export interface FingerprintFile {
  codes: string[];
  sections: { section: string; sentences: Omit<Sentence, "section">[] }[];
}
