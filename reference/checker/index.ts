export { Checker, type Diagnostic, diagnosticOf, distinctDiagnostics, limitPassed } from "./checker.ts";
export { Judge } from "./judge.ts";
export { type LocatedDiagnostic, locate } from "./located.ts";
export { RULES } from "./rules.ts";
