export { addressCollisions, portNameOf } from "./addresses.ts";
export { libraryPath, MOST_NEED_PATHS, type RootNeed, rootNeedsOf } from "./bubbling.ts";
export { type Derivation, deriveUrls, labelFault, templateFaults } from "./host-templates.ts";
export {
  type Constraint,
  fieldsOf,
  isFulfilment,
  isOptional,
  needsOf,
  needTypeOf,
  readingSchema,
  requiredFields,
} from "./need.ts";
export { type EntryPoint, invalidReport, judgeReport, REPORT_DUE } from "./observation.ts";
export { observedBy, observingSlots } from "./observers.ts";
export { conceal, enforcedOn, type NeedResolution, type Provision, provisionKey, resolutionOf } from "./provision.ts";
