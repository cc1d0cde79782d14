import type { Rule } from "../../rule.ts";
import { accessorsHoldNoText } from "./accessors-hold-no-text.ts";
import { catalogsAreWritten } from "./catalogs-are-written.ts";
import { kindContextsAreRead, resourceContextsAreRead } from "./contexts-are-read.ts";
import { declaredValuesAreScalars, parameterValuesAreScalars } from "./declared-values-are-scalars.ts";
import { defaultsAreReadable } from "./defaults-are-readable.ts";
import { entriesAreShown } from "./entries-are-shown.ts";
import { entriesTranslateTheirSource } from "./entries-translate-their-source.ts";
import { kindPairingsNameAText, resourcePairingsNameAText } from "./pairings-name-a-text.ts";
import { setsGatherCatalogs } from "./sets-gather-catalogs.ts";
import { setsTranslateOnce } from "./sets-translate-once.ts";
import { textArgumentsAreLiteral } from "./text-arguments-are-literal.ts";
import { textsAreReadable } from "./texts-are-readable.ts";
import { valuesBindTheirText } from "./values-bind-their-text.ts";

export const TEXT_RULES: readonly Rule[] = [
  textsAreReadable,
  valuesBindTheirText,
  entriesTranslateTheirSource,
  setsTranslateOnce,
  defaultsAreReadable,
  accessorsHoldNoText,
  catalogsAreWritten,
  declaredValuesAreScalars,
  parameterValuesAreScalars,
  entriesAreShown,
  kindContextsAreRead,
  resourceContextsAreRead,
  kindPairingsNameAText,
  resourcePairingsNameAText,
  setsGatherCatalogs,
  textArgumentsAreLiteral,
];
