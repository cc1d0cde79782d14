import type { Rule, Violation } from "../rule.ts";

const IRREGULAR_TWINS: Readonly<Record<string, string>> = {
  SCHEMA_VIOLATION: "ERR_RESOURCE_SCHEMA_VALIDATION_FAILED",
  UNRESOLVED_REFERENCE: "ERR_REF_UNRESOLVED",
};

function twinOf(code: string): string {
  return IRREGULAR_TWINS[code] ?? `ERR_${code}`;
}

/**
 * Makes a rule one of the need table's: it judges every module, an importer's check reports it at the import, and the
 * kernel refuses it at load.
 * Clauses: needs.defect.reported-once, needs.defect.refused-at-load, needs.defect.table-extent, needs.defect.twin-codes.
 */
export function needTableRule(rule: Rule): Rule {
  function* check(subject: unknown): Iterable<Violation> {
    for (const violation of rule.check(subject as never)) {
      yield { ...violation, twin: twinOf(violation.code ?? rule.code) };
    }
  }
  return { ...rule, twin: twinOf(rule.code), atLoad: true, inImports: "at-import", check };
}
