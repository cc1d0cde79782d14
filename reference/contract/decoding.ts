import { ownTwin } from "../rule.ts";
import { decodeValue, type Issue, normalizeScalars, type Refusal, type Schema, validate } from "../schema/index.ts";
import { TeloError } from "../values/index.ts";
import { describeIssues, issueEntry, refusalEntry } from "./issues.ts";

/**
 * Refuses a configuration, or what an import supplies, under the code that its worst fault has.
 * Clauses: contract.values.refusal.own-code, contract.values.refusal.import-mismatch,
 * contract.values.host-path.absolute, contract.values.host-path.computed, contract.values.decode.unread-left-as-written,
 * contract.values.refusal.own-code-unquoted.
 */
export function refuseMisfit(subject: string, refusals: readonly Refusal[], issues: readonly Issue[]): void {
  const entries = refusals.length > 0 ? refusals.map(refusalEntry) : issues.map(issueEntry);
  if (entries.length === 0) return;
  const code = refusals[0]?.code ?? issues.find((issue) => issue.code)?.code ?? "SCHEMA_VIOLATION";
  const keywords = refusals.length > 0 ? "" : ` (${[...new Set(issues.map((issue) => issue.keyword))].join(", ")})`;
  throw new TeloError(ownTwin(code), `${subject}: ${describeIssues(entries)}${keywords}`, { issues: entries });
}

/**
 * What a transport received, as an expression may read it.
 * Clauses: contract.values.decode.transport, contract.values.build.transport, contract.values.transport.normalized.
 */
export function readPlainEncoded(schema: Schema, received: unknown): unknown {
  const { value, refusals } = decodeValue(schema, received);
  const unread = (): Issue[] => validate(schema, value).filter(({ keyword }) => keyword === "x-telo-type");
  const issues = refusals.length > 0 ? refusals.map(refusalEntry) : unread().map(issueEntry);
  if (issues.length > 0) throw new TeloError("ERR_INPUT_INVALID", describeIssues(issues), { issues });
  return normalizeScalars(schema, value);
}
