export { textFaults, valuesFaults } from "./judgement.ts";
export { argumentConfiguration, textParametersOf } from "./parameters.ts";
export { textViolations } from "./reporting.ts";
export { applyChanges, type Change, recordChanges } from "./settling.ts";
export { messagePath, toRecord } from "./text.ts";
export { WrittenConfiguration } from "./written.ts";
