export { isCandidate } from "./candidates.ts";
export { ANY, closedObject, closedOver, orNull, TEXT } from "./common.ts";
export { allOf, annotation, branches, conjuncts, unionsOf } from "./compose.ts";
export { conflict } from "./conflict.ts";
export { decodeValue, type Refusal } from "./decode.ts";
export { fillDefaults, propertyDefaults } from "./defaults.ts";
export { fragments, RESERVED_WORDS } from "./fragments.ts";
export type { Issue } from "./issue.ts";
export { isLanguageTag } from "./language-tag.ts";
export { linkSchema } from "./link.ts";
export type { SchemaProblem } from "./linker.ts";
export { mergeLineage, mergeSchemas } from "./merge.ts";
export {
  declaredProperties,
  describedMembersOf,
  isClosed,
  itemSchema,
  propertySchema,
  requiredProperties,
  schemaAt,
  schemaBelow,
} from "./navigate.ts";
export { normalizeScalars } from "./normalize.ts";
export { fillingShortcut, normalizingShortcut, type Shortcut } from "./pass.ts";
export { patternsOf } from "./pattern.ts";
export { type Provenance, provenanceOf, setProvenance } from "./provenance.ts";
export { redactSensitive } from "./redact.ts";
export type { Schema } from "./schema.ts";
export { typesOf, valueTypeOf } from "./types.ts";
export { admitsNull, validate } from "./validate.ts";
export { ownNodes, reachedNodes, walkSchema } from "./walk.ts";
