export { configurationIssues, tagMisfit, violationsOf, writtenIssues } from "./misfits.ts";
export { fieldName, isDeclared, knownKind, missingKind, nearMiss } from "./reading.ts";
export { embedsExist } from "./rules/embeds-exist.ts";
export { openFieldsAreMeant } from "./rules/open-fields-are-meant.ts";
