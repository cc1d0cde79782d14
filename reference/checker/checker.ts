import { type Module, modulesOf, type Place } from "../manifest/index.ts";
import type { Finding, Rule, Violation } from "../rule.ts";
import { nameOverflow, PastLimit } from "../values/index.ts";
import { Judge } from "./judge.ts";
import { RULES } from "./rules.ts";

export interface Diagnostic extends Violation {
  readonly code: string;
  readonly severity: "error" | "warning";
  readonly clauses: readonly string[];
}

/** After one of these, the module as we read it is not the one that its author wrote, so the rest would be noise. */
const CONCLUSIVE: ReadonlySet<string> = new Set(["MANIFEST_PARSE_FAILED", "MODULE_REQUIRES_NEWER_RUNTIME"]);

function diagnostic({ rule, ...finding }: Finding, place: Place = finding.place): Diagnostic {
  const severity = finding.severity ?? rule.severity ?? "error";
  return { ...finding, place, code: finding.code ?? rule.code, severity, clauses: rule.clauses };
}

function worthSaying(findings: readonly Finding[]): readonly Finding[] {
  const conclusive = findings.filter(({ code, rule }) => CONCLUSIVE.has(code ?? rule.code));
  return conclusive.length > 0 ? conclusive : findings;
}

/** The diagnostics, each said once. */
export function distinctDiagnostics(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = ({ code, message, place, inExpression }: Diagnostic): string =>
    JSON.stringify([code, message, place.file.path, place.document, place.path, inExpression?.offset]);
  return [...new Map(diagnostics.map((one) => [keyOf(one), one])).values()];
}

/** Collects what the rules find. It runs no controller code. */
export class Checker {
  readonly #own: Judge;
  readonly #imported: Judge;

  constructor(rules: readonly Rule[] = RULES) {
    this.#own = new Judge(rules);
    this.#imported = new Judge(rules, (rule) => rule.inImports !== undefined);
  }

  /** A limit that is passed ends the check, and is reported at what was being judged. */
  check(entry: Module): Diagnostic[] {
    try {
      return this.#diagnose(entry);
    } catch (thrown) {
      const error = nameOverflow(thrown);
      if (!(error instanceof PastLimit)) throw error;
      const { code, message, place = entry.place }: PastLimit & { place?: Place } = error;
      return [{ code: code.slice("ERR_".length), message, place, severity: "error", clauses: [] }];
    }
  }

  #diagnose(entry: Module): Diagnostic[] {
    const own = worthSaying([...this.#own.module(entry), ...this.#own.entry(entry)]);
    const diagnostics = own.map((finding) => diagnostic(finding));
    if (diagnostics.some(({ code }) => CONCLUSIVE.has(code))) return diagnostics;
    for (const [module, through] of modulesOf(entry)) {
      if (through === undefined) continue;
      for (const finding of worthSaying(this.#imported.module(module))) {
        if (finding.rule.inImports === "in-place") diagnostics.push(diagnostic(finding));
        else {
          const message = `in the library '${module.name}': ${finding.message}`;
          diagnostics.push(diagnostic({ ...finding, message, inExpression: undefined }, through.resource.place));
        }
      }
    }
    return distinctDiagnostics(diagnostics);
  }
}
