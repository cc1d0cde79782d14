import type { Rule } from "../../rule.ts";
import { argumentsFit } from "./arguments-fit.ts";
import { catchesMatchTheUnion } from "./catches-match-the-union.ts";
import { instanceContractsResolve, kindContractsResolve } from "./contracts-resolve.ts";
import { inputsAreValues } from "./inputs-are-values.ts";
import { liveValuesAreNotRetried } from "./live-values-are-not-retried.ts";
import { locationsAreWritable } from "./locations-are-writable.ts";
import { replacementsAreMapped } from "./replacements-are-mapped.ts";
import { replacementsStandIn } from "./replacements-stand-in.ts";
import { runSitesNeedNoInputs } from "./run-sites-need-no-inputs.ts";
import { sensitiveMarksAreReached } from "./sensitive-marks-are-reached.ts";
import { slotsCanSupplyInputs } from "./slots-can-supply-inputs.ts";
import { throwsIsDispatchable } from "./throws-is-dispatchable.ts";
import { throwsIsWellFormed } from "./throws-is-well-formed.ts";
import { throwsIsWithinCeiling } from "./throws-is-within-ceiling.ts";
import { throwsOmitsAmbientCodes } from "./throws-omits-ambient-codes.ts";
import { typedSlotsFit } from "./typed-slots-fit.ts";

export const CONTRACT_RULES: readonly Rule[] = [
  argumentsFit,
  inputsAreValues,
  liveValuesAreNotRetried,
  catchesMatchTheUnion,
  kindContractsResolve,
  instanceContractsResolve,
  locationsAreWritable,
  replacementsAreMapped,
  replacementsStandIn,
  runSitesNeedNoInputs,
  sensitiveMarksAreReached,
  slotsCanSupplyInputs,
  throwsIsDispatchable,
  throwsIsWellFormed,
  throwsIsWithinCeiling,
  throwsOmitsAmbientCodes,
  typedSlotsFit,
];
