import type { Rule } from "../../rule.ts";
import { addressesComeFromTheRoot } from "./addresses-come-from-the-root.ts";
import { addressesNameAPort } from "./addresses-name-a-port.ts";
import { constraintsAreObserved } from "./constraints-are-observed.ts";
import { entriesAreWellFormed } from "./entries-are-well-formed.ts";
import { forwardsStateEnough } from "./forwards-state-enough.ts";
import { fulfilmentsFitTheirType } from "./fulfilments-fit-their-type.ts";
import { inputsAreNotNeeds } from "./inputs-are-not-needs.ts";
import { kindsAreNeedTypes } from "./kinds-are-need-types.ts";
import { observersCanReport } from "./observers-can-report.ts";
import { onlyApplicationsBindVariables } from "./only-applications-bind-variables.ts";
import { requestsFitTheirType } from "./requests-fit-their-type.ts";
import { sensitiveFieldsAreText } from "./sensitive-fields-are-text.ts";
import { sharedSuppliesAgree } from "./shared-supplies-agree.ts";
import { slotsTakePresentNeeds } from "./slots-take-present-needs.ts";
import { suppliedExpressionsFit, suppliesFitTheirNeed } from "./supplies-fit-their-need.ts";
import { typesAreWellFormed } from "./types-are-well-formed.ts";
import { variablesAreDistinct } from "./variables-are-distinct.ts";
import { wholeSuppliesHaveTheType } from "./whole-supplies-have-the-type.ts";

export const NEED_RULES: readonly Rule[] = [
  typesAreWellFormed,
  sensitiveFieldsAreText,
  observersCanReport,
  entriesAreWellFormed,
  kindsAreNeedTypes,
  requestsFitTheirType,
  onlyApplicationsBindVariables,
  inputsAreNotNeeds,
  slotsTakePresentNeeds,
  constraintsAreObserved,
  fulfilmentsFitTheirType,
  suppliesFitTheirNeed,
  suppliedExpressionsFit,
  wholeSuppliesHaveTheType,
  forwardsStateEnough,
  addressesComeFromTheRoot,
  addressesNameAPort,
  variablesAreDistinct,
  sharedSuppliesAgree,
];
