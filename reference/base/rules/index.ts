import type { Rule } from "../../rule.ts";
import { accessorsArePlain } from "./accessors-are-plain.ts";
import { annotationsAreModelled } from "./annotations-are-modelled.ts";
import { basesStandAlone } from "./bases-stand-alone.ts";
import { bindingsAreUsable } from "./bindings-are-usable.ts";
import { borrowedSchemasAreFound } from "./borrowed-schemas-are-found.ts";
import { capabilitiesAreKnown, capabilitiesAreNotKinds } from "./capabilities-are-known.ts";
import { childrenFitClosedParents } from "./children-fit-closed-parents.ts";
import { declarationsAreFollowed } from "./declarations-are-followed.ts";
import { defaultPathsAreAbsolute } from "./default-paths-are-absolute.ts";
import { dependenciesAreAcyclic } from "./dependencies-are-acyclic.ts";
import { documentsAreHeaded } from "./documents-are-headed.ts";
import { documentsBelong } from "./documents-belong.ts";
import { embedsAreFound, embedsStayInside } from "./embeds-stay-inside.ts";
import { entryIsAModule } from "./entry-is-a-module.ts";
import { exportsResolve } from "./exports-resolve.ts";
import { expressionsAreEvaluated } from "./expressions-are-evaluated.ts";
import { expressionsAreWellTyped } from "./expressions-are-well-typed.ts";
import { filesParse } from "./files-parse.ts";
import { formsAreModelled } from "./forms-are-modelled.ts";
import { forwardedValuesFit } from "./forwarded-values-fit.ts";
import { holesAreClosed, holesAreTagged } from "./holes-are-tagged.ts";
import { importsAreLocal } from "./imports-are-local.ts";
import { importsResolve } from "./imports-resolve.ts";
import { importsSupplyInputs } from "./imports-supply-inputs.ts";
import { importsSupplyResources } from "./imports-supply-resources.ts";
import { inheritedThrowsHaveASource } from "./inherited-throws-have-a-source.ts";
import { inputsAreDeclaredWell } from "./inputs-are-declared-well.ts";
import { inputsAreRead } from "./inputs-are-read.ts";
import { kindDocumentsAreWellFormed } from "./kind-documents-are-well-formed.ts";
import { kindsAreCurrent } from "./kinds-are-current.ts";
import { kindsResolve } from "./kinds-resolve.ts";
import { metadataIsWellFormed } from "./metadata-is-well-formed.ts";
import { namesAreIdentifiers } from "./names-are-identifiers.ts";
import { namesAreUnique, needNamesAreUnique } from "./names-are-unique.ts";
import { parentsResolve } from "./parents-resolve.ts";
import { prefixesAreFree } from "./prefixes-are-free.ts";
import { providersAreImplemented } from "./providers-are-implemented.ts";
import { referencesAreNotComputed } from "./references-are-not-computed.ts";
import { referencesAreTagged } from "./references-are-tagged.ts";
import { referencesFitTheirSlot } from "./references-fit-their-slot.ts";
import { referencesResolve } from "./references-resolve.ts";
import { resourcesFitTheirSchema } from "./resources-fit-their-schema.ts";
import { kindSchemasAreWellFormed, schemasAreWellFormed } from "./schemas-are-well-formed.ts";
import { scopedNamesAreInReach } from "./scoped-names-are-in-reach.ts";
import { scopesAreAtTheRoot } from "./scopes-are-at-the-root.ts";
import { shapeRulesParse } from "./shape-rules-parse.ts";
import { sharedImportsAgree } from "./shared-imports-agree.ts";
import { sharedImportsOverrideNothing } from "./shared-imports-override-nothing.ts";
import { sinksAreAttached } from "./sinks-are-attached.ts";
import { slotsAreDeclaredWell } from "./slots-are-declared-well.ts";
import { statusIsReadLater } from "./status-is-read-later.ts";
import { statusesAreReported, statusesRequireNothing } from "./statuses-can-be-read.ts";
import { tagsAreModelled } from "./tags-are-modelled.ts";
import { tagsFitTheirSlot } from "./tags-fit-their-slot.ts";
import { targetsSuitTheCapability } from "./targets-suit-the-capability.ts";
import { templatesAreCurrent } from "./templates-are-current.ts";
import { templatesAreFinite } from "./templates-are-finite.ts";
import { templatesNameAnEntry } from "./templates-name-an-entry.ts";
import { usesAreLiteral } from "./uses-are-literal.ts";
import { valueTypesAreKnown } from "./value-types-are-known.ts";
import { writtenPartsFit } from "./written-parts-fit.ts";
import { zonesAreDeclaredWell } from "./zones-are-declared-well.ts";

export const BASE_RULES: readonly Rule[] = [
  filesParse,
  entryIsAModule,
  documentsBelong,
  documentsAreHeaded,
  metadataIsWellFormed,
  importsResolve,
  importsAreLocal,
  namesAreIdentifiers,
  prefixesAreFree,
  namesAreUnique,
  needNamesAreUnique,
  dependenciesAreAcyclic,
  templatesAreFinite,
  inputsAreDeclaredWell,
  inputsAreRead,
  sinksAreAttached,
  importsSupplyInputs,
  importsSupplyResources,
  exportsResolve,
  sharedImportsAgree,
  sharedImportsOverrideNothing,
  kindDocumentsAreWellFormed,
  basesStandAlone,
  targetsSuitTheCapability,
  templatesNameAnEntry,
  templatesAreCurrent,
  capabilitiesAreKnown,
  capabilitiesAreNotKinds,
  parentsResolve,
  providersAreImplemented,
  childrenFitClosedParents,
  inheritedThrowsHaveASource,
  schemasAreWellFormed,
  kindSchemasAreWellFormed,
  defaultPathsAreAbsolute,
  scopesAreAtTheRoot,
  valueTypesAreKnown,
  slotsAreDeclaredWell,
  zonesAreDeclaredWell,
  borrowedSchemasAreFound,
  annotationsAreModelled,
  formsAreModelled,
  declarationsAreFollowed,
  tagsAreModelled,
  kindsResolve,
  kindsAreCurrent,
  resourcesFitTheirSchema,
  writtenPartsFit,
  forwardedValuesFit,
  referencesAreTagged,
  referencesAreNotComputed,
  referencesResolve,
  scopedNamesAreInReach,
  referencesFitTheirSlot,
  usesAreLiteral,
  holesAreTagged,
  holesAreClosed,
  expressionsAreEvaluated,
  expressionsAreWellTyped,
  tagsFitTheirSlot,
  statusIsReadLater,
  statusesRequireNothing,
  statusesAreReported,
  shapeRulesParse,
  accessorsArePlain,
  bindingsAreUsable,
  embedsStayInside,
  embedsAreFound,
];

export { openFieldsAreMeant } from "./open-fields-are-meant.ts";
