import { isModuleDocument, type Module, modulesOf, nameOf, type Place } from "../manifest/index.ts";
import type { Finding, Rule, Violation } from "../rule.ts";
import { formatPath, nameOverflow, PastLimit, recordOf } from "../values/index.ts";
import { Judge } from "./judge.ts";
import { RULES } from "./rules.ts";

export interface Diagnostic extends Violation {
  readonly code: string;
  readonly severity: "error" | "warning";
  readonly clauses: readonly string[];
  /** For one that is reported at an import: the same, in the library. */
  readonly inLibrary?: Diagnostic;
}

/** After one of these, the module as we read it is not the one that its author wrote, so the rest would be noise. */
const CONCLUSIVE: ReadonlySet<string> = new Set(["MANIFEST_PARSE_FAILED", "MODULE_REQUIRES_NEWER_RUNTIME"]);

export function diagnosticOf({ rule, ...finding }: Finding, place: Place = finding.place): Diagnostic {
  const severity = finding.severity ?? rule.severity ?? "error";
  return { ...finding, place, code: finding.code ?? rule.code, severity, clauses: rule.clauses };
}

/** A place in words. Reported at an import, two faults would otherwise read as one, and name neither. */
function spelt({ file, document, path }: Place): string {
  const written = recordOf(file.parsed.documents[document]);
  const name = isModuleDocument(written) ? undefined : nameOf(written);
  return formatPath(name === undefined ? path : [name, ...path]);
}

function worthSaying(findings: readonly Finding[]): readonly Finding[] {
  const conclusive = findings.filter(({ code, rule }) => CONCLUSIVE.has(code ?? rule.code));
  if (conclusive.length > 0) return conclusive;
  // A value of the wrong type is wrong for whatever would read it too, and that is one mistake.
  const keyOf = ({ place }: Finding): string => JSON.stringify([place.file.path, place.document, place.path]);
  const mistyped = new Set(findings.filter(({ isMistyped }) => isMistyped).map(keyOf));
  return findings.filter((one) => !one.isConsequence && (one.isMistyped || !mistyped.has(keyOf(one))));
}

/** The diagnostics, each said once. */
export function distinctDiagnostics(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = ({ code, message, place, inExpression }: Diagnostic): string =>
    JSON.stringify([code, message, place.file.path, place.document, place.path, inExpression?.offset]);
  const byKey = new Map(diagnostics.map((one) => [keyOf(one), one]));
  return [...byKey.values()].filter(({ inLibrary }) => !inLibrary || !byKey.has(keyOf(inLibrary)));
}

/** What was thrown as a diagnostic, if it is that a limit was passed. Anything else is thrown on. */
export function limitPassed(thrown: unknown, entry: Module): Diagnostic {
  const error = nameOverflow(thrown);
  if (!(error instanceof PastLimit)) throw error;
  const { code, message, place = entry.place }: PastLimit & { place?: Place } = error;
  return { code: code.slice("ERR_".length), message, place, severity: "error", clauses: [] };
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
      return [limitPassed(thrown, entry)];
    }
  }

  #diagnose(entry: Module): Diagnostic[] {
    const own = worthSaying([...this.#own.module(entry), ...this.#own.entry(entry)]);
    const diagnostics = own.map((finding) => diagnosticOf(finding));
    if (diagnostics.some(({ code }) => CONCLUSIVE.has(code))) return diagnostics;
    for (const [module, through] of modulesOf(entry)) {
      if (through === undefined) continue;
      for (const finding of worthSaying(this.#imported.module(module))) {
        if (finding.rule.inImports === "in-place") diagnostics.push(diagnosticOf(finding));
        else {
          const message = `in the library '${module.name}', at ${spelt(finding.place)}: ${finding.message}`;
          const atImport = diagnosticOf({ ...finding, message, inExpression: undefined }, through.resource.place);
          diagnostics.push({ ...atImport, inLibrary: diagnosticOf(finding) });
        }
      }
    }
    return distinctDiagnostics(diagnostics);
  }
}
