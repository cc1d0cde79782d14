export { Block } from "./block.ts";
export { borrowedSchema } from "./borrowed.ts";
export { CAPABILITIES, TELO_VERSION } from "./built-in.ts";
export { callSitesOf, pathBeside, usesAt } from "./calls.ts";
export { createdParts, declarationsOf, enteredRoots, membersOf, withNested } from "./declarations.ts";
export { dependenciesOf, needsUncached, reportsAtInit, statusReads } from "./dependencies.ts";
export {
  accessorBinding,
  evaluationMark,
  type Field,
  forwardedPath,
  holdsSteps,
  isOwnName,
  isStepSchema,
} from "./fields.ts";
export { diskFiles, type Files, memoryFiles } from "./files.ts";
export { Kind, TARGET_KEYS } from "./kind.ts";
export { LIMITS } from "./limits.ts";
export { Loader } from "./loader.ts";
export { lookUpKind, lookUpResource, targetOf } from "./lookup.ts";
export { type Import, isModuleDocument, isolatedImports, Module, modulesOf } from "./module.ts";
export { computedNameOf, isTemplateTarget, olderNameOf } from "./older-references.ts";
export { sortByEdges } from "./order.ts";
export { type Holder, nameOf, Resource } from "./resource.ts";
export { isOnlySlot, kindsAcceptedAt, namesShape, type Slot, slotDeclaredBy, slotOf } from "./slots.ts";
export { type Place, SourceFile, within } from "./source.ts";
export { Computed, Embed, isTagged, Reference } from "./tags.ts";
export { declaredType, isInlineType, isShape, linkIn, readType, type ShapeRule, type Type } from "./types.ts";
export { isUnfollowed } from "./unfollowed.ts";
export { isInRange, isVersion, isWithinRange, readRange } from "./version-range.ts";
export { Parameterized } from "./yaml.ts";
