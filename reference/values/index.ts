export { CelMap, entriesOf, type MapKey, Stream } from "./containers.ts";
export { deeper, MAX_VALUE_DEPTH, nameOverflow, PastLimit } from "./depth.ts";
export { derived, derivedAlong, factsOf, freezeSubject } from "./derived.ts";
export { codeOf, isStructured, messageOf, StacklessError, TeloError } from "./errors.ts";
export { fromFrame, readFrame } from "./frame-reader.ts";
export { toFrame, writeFrame } from "./frame-writer.ts";
export { freezeCollection, freezeDeep } from "./freeze.ts";
export { integerOf, isInt64, isUint64, numberOf, Uint } from "./integers.ts";
export type { Json } from "./json-text.ts";
export { BRAND, copyRecord, getOwn, isRecord, kindOf, setOwn, type ValueKind } from "./kinds.ts";
export { memoize, memoizeWeakly } from "./memoize.ts";
export { onFirstUse } from "./on-first-use.ts";
export { formatPath, isAbsoluteHostPath, type Path, parsePointer, toPointer, valueAt } from "./paths.ts";
export { toPlain, writePlainJson } from "./plain.ts";
export {
  childEntries,
  groupBy,
  listOf,
  mapChildren,
  recordOf,
  replaceAt,
  textOf,
  textsOf,
  type Values,
} from "./reading.ts";
export { cloneValue, keyIdentity, sameValue } from "./structure.ts";
export { Duration, readDuration, readTimestamp, Timestamp, toDuration, toTimestamp } from "./time.ts";
export { buildUrl, readUrl, Url, urlMembers } from "./url.ts";
export { plainText, VALUE_TYPES, type ValueType, valueType } from "./value-types.ts";
