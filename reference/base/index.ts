export { liveLiterals } from "./live-literals.ts";
export { configurationIssues, tagMisfit, violationsOf, writtenIssues } from "./misfits.ts";
export { fieldName, knownKind, missingKind, nearMiss } from "./reading.ts";
