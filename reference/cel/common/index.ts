export { crypto, engineLibrary, re2, uuid } from "./libraries.ts";
export { MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_LENGTH, MAX_RANGE_LENGTH, SyntaxFault, TOO_DEEP } from "./limits.ts";
export { buildMap, mapOfPairs, memberOf, presentEntries } from "./members.ts";
export { MOST_CANDIDATES, nearest } from "./nearest.ts";
export {
  canonical,
  EvaluationFault,
  fail,
  namesType,
  Optional,
  type TypeName,
  TypeValue,
  typeNameOf,
  typeValueOf,
} from "./values.ts";
