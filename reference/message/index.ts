export { formatMessage } from "./format.ts";
export { type TextIdentity, textIdentity } from "./identity.ts";
export { foldTag, lookupLanguage } from "./lookup.ts";
export { isSelection, type Message, namesRead, type Problem } from "./message.ts";
export { type Symbols, symbolChain } from "./numbers.ts";
export { categoryProblems } from "./plurals.ts";
export { readMessage } from "./read.ts";
export { sortOf, type ValueSort, valueProblems } from "./values.ts";
