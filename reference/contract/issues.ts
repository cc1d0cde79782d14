import { ownTwin } from "../rule.ts";
import type { Issue, Refusal } from "../schema/index.ts";
import { formatPath, toPointer } from "../values/index.ts";

/** One entry of an error's `data.issues`. No part of it quotes the value, which may hold a credential. */
export interface IssueEntry {
  readonly pointer: string;
  readonly path: string;
  readonly message: string;
  readonly code?: string;
  readonly reason?: string;
}

export function issueEntry({ path, message }: Issue): IssueEntry {
  return { pointer: toPointer(path), path: formatPath(path), message };
}

/** Clauses: contract.values.refusal.issues, contract.values.refusal.never-quotes. */
export function refusalEntry({ path, code, reason }: Refusal): IssueEntry {
  const message = `not a Telo.Url — ${reason}`;
  return { pointer: toPointer(path), path: formatPath(path), message, code: ownTwin(code), reason };
}

/** Clauses: contract.values.refusal.rendered. */
export function describeIssues(entries: readonly IssueEntry[]): string {
  return entries.map(({ pointer, code, message }) => [pointer, code, message].filter(Boolean).join(": ")).join("; ");
}
