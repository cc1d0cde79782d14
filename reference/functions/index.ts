export { bodyCode } from "./body-code.ts";
export { BoundFunction, type Code } from "./bound-function.ts";
export { isDataSlot, isNative } from "./data.ts";
export { traitsOfExpression } from "./determinism.ts";
export { CallStack } from "./limits.ts";
export { type ListedFunction, listFunctions } from "./listing.ts";
