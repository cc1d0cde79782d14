import { censorUrls, REDACTED } from "../logging/index.ts";
import type { Contract } from "../meaning/index.ts";
import { decodeValue, redactSensitive } from "../schema/index.ts";
import { childEntries, replaceAt, valueAt } from "../values/index.ts";

/**
 * A call's inputs or result as a trace may hold them. A URL is built first, so that its password is censored even when
 * it was sent as text, and what was meant as one but does not build is withheld.
 * Clauses: contract.dispatch.span-payloads, contract.dispatch.sensitive, contract.values.build.no-redaction-set,
 * contract.values.build.value-rule.
 */
export function tracePayload(contract: Contract | undefined, given: unknown): unknown {
  if (contract?.unresolvable !== undefined) return REDACTED;
  const schema = contract?.schema ?? {};
  try {
    const { value, refusals } = decodeValue(schema, given, { only: "members" });
    const withheld = refusals.reduce((rest, { path }) => replaceAt(rest, path, REDACTED), value);
    return censorUrls(redactSensitive(schema, withheld));
  } catch {
    // Too deep to walk, and so to redact.
    return REDACTED;
  }
}

/** The parts of a call's inputs or result that its contract marks as sensitive. */
export function sensitiveParts(contract: Contract | undefined, given: unknown): unknown[] {
  const differing = (value: unknown, shown: unknown): unknown[] => {
    if (shown === value) return [];
    if (shown === REDACTED) return [value];
    return [...childEntries(value)].flatMap(([key, child]) => differing(child, valueAt(shown, [key])));
  };
  return contract ? differing(given, redactSensitive(contract.schema, given)) : [];
}
