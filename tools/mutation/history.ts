import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Location, MutantStatus } from "@stryker-mutator/api/core";
import type { Case } from "../../harness/suite/index.ts";

const FORMAT = 1;

/**
 * What earlier runs learnt. A killer is only a hint, which is run again, and a survivor is only spared the cases that
 * it has met. So a stale history can lower a score, and never raise it.
 */
export interface History {
  readonly format: typeof FORMAT;
  readonly quick: boolean;
  /** By id, a digest of each case that the survivors have met. */
  readonly met: Readonly<Record<string, string>>;
  /** The ids of the cases that are new or changed since. */
  readonly fresh: readonly string[];
  readonly killers: Readonly<Record<string, string>>;
  readonly survivors: readonly string[];
}

export interface Outcome {
  readonly key: string;
  readonly status: MutantStatus;
  readonly killer?: string;
}

/** Names a mutant by the text around it, so that it is known again after lines have moved. */
export function keyOf(
  file: string,
  source: string,
  { start, end }: Location,
  replacement: string | undefined,
  base: 0 | 1,
): string {
  const lines = source.split("\n").slice(Math.max(0, start.line - base - 1), end.line - base + 1);
  return digestOf([file, lines, start.column - base, end.column - base, replacement]);
}

function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 12);
}

export function readHistory(file: string, cases: readonly Case[], run: { quick: boolean; force: boolean }): History {
  const stored: History | undefined = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
  const last = stored?.format === FORMAT ? stored : undefined;
  const met = Object.fromEntries(
    cases.map(({ id, files, env, cwd, steps }) => [id, digestOf([files, env, cwd, steps])]),
  );
  const fresh = Object.keys(met).filter((id) => last?.met[id] !== met[id]);
  // What survived a quick run has not met all its cases.
  const isSpared = last !== undefined && !run.force && (run.quick || !last.quick);
  const survivors = isSpared ? last.survivors : [];
  return { format: FORMAT, quick: run.quick, met, fresh, killers: last?.killers ?? {}, survivors };
}

export function withOutcomes(history: History, outcomes: readonly Outcome[]): History {
  const killers = Object.fromEntries(
    outcomes.flatMap(({ key, status, killer }) => (status === "Killed" && killer ? [[key, killer]] : [])),
  );
  const survivors = outcomes.filter(({ key, status }) => status === "Survived" && !killers[key]).map(({ key }) => key);
  return { ...history, fresh: [], killers, survivors };
}

export function writeHistory(file: string, history: History): void {
  writeFileSync(file, JSON.stringify(history));
}
