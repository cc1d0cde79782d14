export { formatMessage } from "./format.ts";
export { type TextIdentity, textIdentity } from "./identity.ts";
export { fallbacksOf, foldTag, lookupLanguage } from "./lookup.ts";
export { isSelection, type Message, namesRead, type Problem } from "./message.ts";
export type { Symbols } from "./numbers.ts";
export { categoryProblems } from "./plurals.ts";
export { readMessage } from "./read.ts";
export { sortOf, type ValueSort, valueProblems } from "./values.ts";
