import type { Rule } from "../../rule.ts";
import { aliasesShadowNoContext } from "./aliases-shadow-no-context.ts";
import { bodiesFitReturns } from "./bodies-fit-returns.ts";
import { callsAreBound } from "./calls-are-bound.ts";
import { callsFitSignatures } from "./calls-fit-signatures.ts";
import { callsReachFunctions } from "./calls-reach-functions.ts";
import { conditionsAreDecidable } from "./conditions-are-decidable.ts";
import { conditionsHold } from "./conditions-hold.ts";
import { definitionsAreCallable } from "./definitions-are-callable.ts";
import { functionsFitSlots } from "./functions-fit-slots.ts";
import { functionsHoldOnlyData } from "./functions-hold-only-data.ts";
import { idempotentRegionsAreDeterministic } from "./idempotent-regions-are-deterministic.ts";
import { instancesClaimNothing } from "./instances-claim-nothing.ts";
import { kindSignaturesHaveTheirShape } from "./kind-signatures-have-their-shape.ts";
import { kindsKeepSignatures } from "./kinds-keep-signatures.ts";
import { parametersAreNotReserved } from "./parameters-are-not-reserved.ts";
import { referentsAreData } from "./referents-are-data.ts";
import { runtimeIsInRange } from "./runtime-is-in-range.ts";
import { signaturesAreNotSensitive } from "./signatures-are-not-sensitive.ts";
import { signaturesAreWellFormed } from "./signatures-are-well-formed.ts";
import { slotsStateSignatures } from "./slots-state-signatures.ts";
import { startupFieldsAreDeterministic } from "./startup-fields-are-deterministic.ts";

export const FUNCTION_RULES: readonly Rule[] = [
  runtimeIsInRange,
  kindSignaturesHaveTheirShape,
  ...signaturesAreWellFormed,
  ...signaturesAreNotSensitive,
  definitionsAreCallable,
  instancesClaimNothing,
  functionsHoldOnlyData,
  slotsStateSignatures,
  kindsKeepSignatures,
  aliasesShadowNoContext,
  parametersAreNotReserved,
  callsReachFunctions,
  callsFitSignatures,
  callsAreBound,
  bodiesFitReturns,
  functionsFitSlots,
  referentsAreData,
  startupFieldsAreDeterministic,
  idempotentRegionsAreDeterministic,
  conditionsAreDecidable,
  conditionsHold,
];

export { callsStayShallow } from "./calls-stay-shallow.ts";
