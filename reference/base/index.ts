export { liveLiterals } from "./live-literals.ts";
export { configurationIssues, schemaIssuesOf, tagMisfit, violationsOf, writtenIssues } from "./misfits.ts";
export { fieldName, isDeclared, knownKind, missingKind, nearMiss } from "./reading.ts";
