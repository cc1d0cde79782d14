export { ANNOTATION, annotatedNodes, type Member, readLocation } from "./contracts/locations.ts";
export {
  type Contract,
  contractOf,
  DIRECTIONS,
  type Direction,
  declaresContract,
  kindContract,
  MAPPINGS,
} from "./contracts/resolution.ts";
export { typedSlots } from "./contracts/typed-slots.ts";
export { decodeWritten } from "./contracts/written-values.ts";
export { bodyOf, fieldsUnder } from "./signatures/body.ts";
export {
  admitted,
  bodyKeyOf,
  type Declared,
  type Declarer,
  declarerOf,
  defaultOf,
  instanceDeclarer,
  isCallable,
  kindSignature,
  type Parameter,
  parametersOf,
  resultOf,
  resultTypeOf,
  type Signature,
  signatureOf,
} from "./signatures/signature.ts";
export { type Configuration, type Origin, plainConfiguration, sitesOf } from "./texts/configuration.ts";
export {
  CATALOG_SET,
  CONTEXT,
  DECLARED_VALUES,
  describingNodes,
  fragmentOf,
  isText,
  marksSet,
  nodesUnder,
  reachOf,
  VALUES_FOR,
} from "./texts/marks.ts";
export { fitsSoFar, hasContext, holdsPending, isPending, pendingPaths } from "./texts/position.ts";
export {
  findSites,
  noSites,
  type Pairing,
  pairedPath,
  pairingMark,
  type Sites,
  type TextSite,
  type ValueSite,
} from "./texts/sites.ts";
export { bindingsOf } from "./typing/context-roots.ts";
export { localRoots, namesBeside } from "./typing/local-roots.ts";
export { INPUT_BLOCKS, inputTypeOf } from "./typing/module-roots.ts";
export { isReadable, statusOf } from "./typing/resources-root.ts";
export { namedSteps } from "./typing/steps.ts";
export { type TypedCall, typeOf } from "./typing/type-of.ts";
