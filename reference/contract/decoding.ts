import { callSitesOf, type Holder, type Resource, replaceAt, type Values } from "../manifest/index.ts";
import {
  decodeValue,
  fillDefaults,
  type Issue,
  normalizeScalars,
  type Refusal,
  type Schema,
  validate,
} from "../schema/index.ts";
import { type Path, TeloError, valueAt } from "../values/index.ts";
import { describeIssues, issueEntry, refusalEntry } from "./issues.ts";
import { contractOf } from "./resolution.ts";
import { typedSlots } from "./typed-slots.ts";

/** A value as it arrived from outside, read against its schema. */
export interface Reading<Value = unknown> {
  readonly value: Value;
  readonly refusals: readonly Refusal[];
}

/**
 * Fills a resource's defaults and decodes the text written at its sites: its own configuration, each argument map, and
 * each slot typed from elsewhere. Tags are still unresolved here, so nothing computed or embedded is ever decoded.
 * Clauses: contract.values.decode.configuration, contract.values.decode.argument-map,
 * contract.values.decode.at-creation, contract.values.decode.derived-slot, contract.values.decode.never-computed,
 * contract.values.decode.never-embedded, contract.values.decode.only-listed-sites,
 * contract.values.build.argument-timing.
 */
export function decodeWritten(resource: Resource, holder: Holder, written: Values): Reading<Values> {
  const schema = resource.kind?.schema ?? {};
  let value = fillDefaults(schema, written);
  const sites: [Path, Schema | undefined][] = [[[], schema]];
  for (const field of resource.fields) if (field.borrowed) sites.push([field.path, field.borrowed]);
  for (const { path, types } of typedSlots(holder, value as Values)) sites.push([path, types]);
  for (const { slot, argumentMap } of callSitesOf(resource)) {
    const target = argumentMap && holder.referentAt(slot.path);
    if (target) sites.push([argumentMap.path, contractOf(target, "inputType")?.schema]);
  }

  const refusals: Refusal[] = [];
  for (const [path, type] of sites) {
    if (type === undefined) continue;
    const decoded = decodeValue(type, valueAt(value, path));
    value = replaceAt(value, path, decoded.value);
    // Elsewhere, what does not build stays as written, for whoever validates that slot to refuse.
    if (type === schema) refusals.push(...decoded.refusals);
  }
  return { value: value as Values, refusals };
}

/**
 * Refuses a configuration, or what an import supplies, under the code that its worst fault has.
 * Clauses: contract.values.refusal.own-code, contract.values.refusal.import-mismatch,
 * contract.values.host-path.absolute, contract.values.host-path.computed, contract.values.decode.unread-left-as-written,
 * contract.values.refusal.own-code-unquoted.
 */
export function refuseMisfit(subject: string, refusals: readonly Refusal[], issues: readonly Issue[]): void {
  const entries = refusals.length > 0 ? refusals.map(refusalEntry) : issues.map(issueEntry);
  if (entries.length === 0) return;
  const code = refusals[0]?.code ?? issues.find((issue) => issue.code)?.code ?? "RESOURCE_SCHEMA_VALIDATION_FAILED";
  const keywords = refusals.length > 0 ? "" : ` (${[...new Set(issues.map((issue) => issue.keyword))].join(", ")})`;
  throw new TeloError(`ERR_${code}`, `${subject}: ${describeIssues(entries)}${keywords}`, { issues: entries });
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
