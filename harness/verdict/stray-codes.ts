// A runtime may report more than a case asks for, since one mistake often leads to others. It may not name a rule of
// the four documents that nothing in the case could break: naming every code would otherwise pass every case.
import type { Outcome } from "../protocol/index.ts";
import { errorsIn } from "./errors.ts";
import type { Objection } from "./objection.ts";
import { showDiagnostic, showError } from "./show.ts";

const EXPRESSION = /!cel\b|!interpolate\b|\$\{\{|\bcondition\b/;
const CALL = /\w\s*\.\s*\w+\s*\(/;
const CALLABLE = /Telo\.(Function|Callable)\b|\b(params|returns|deterministic)\b/;
const NEED = /\bneeds\b|Telo\.(Need|Public)/;
const TEXT = /\$defs\/(Text|Message)|x-telo-text-|probe:Text\b/;

/** For the codes that the documents name, or their `ERR_` twins: what the case must show, all of it, to earn one. */
const GROUNDS: readonly (readonly [code: RegExp, ...signs: RegExp[]])[] = [
  [/^(CEL_(NONDETERMINISTIC_IN_COMPILE_FIELD|NULLABLE_ACCESS|TYPE_ERROR|UNKNOWN_FIELD))$/, EXPRESSION],
  [/^FUNCTION_(ARGUMENT_MISMATCH|ARITY_MISMATCH|CALL_UNBOUND|NOT_CALLABLE|NOT_EXPORTED|UNRESOLVED)$/, CALL],
  [/^(FUNCTION_(ASYNC|FAILED)|CALLABLE_DEFINITION_INVALID)$/, CALLABLE],
  [/^CALLABLE_REFERENCE_NOT_DATA$/, CALLABLE, /x-telo-ref/],
  [/^CONTROLLER_PANIC$/, /probe:Foreign\b/],
  [/^DURABLE_NONDETERMINISM$/, /x-telo-provides-zone/],
  [/^RESOURCE_RULE_INVALID$/, /x-telo-(resource|referrer)-rules/],
  [/^SENSITIVE_ANNOTATION_MISPLACED$/, /x-telo-sensitive/],
  [/^THROWS_NOT_SUBSTITUTABLE$/, /\bthrows\b/, /\bextends\b/],
  [/^VALUE_SCHEMA_FROM_INVALID$/, /x-telo-value-schema-from/],
  [/^HOST_PATH_RELATIVE$/, /Telo\.HostPath\b|!module-path\b/],
  [/^URL_INVALID$/, /Telo\.(Url|Public)/],
  [/^SHARED_LIBRARY_CONFLICT$/, /\blifecycle\b/],
  [/^LIBRARY_ENV_KEY_REJECTED$/, /Telo\.Library\b/, /\benv\b/],
  [/^NEED_(FIELD_UNDECLARED|FORWARD_INCOMPATIBLE|PARAMETERS_INVALID|SLOT_MISMATCH|UNDECLARED|UNMET)$/, NEED],
  [/^NEED_CONSTRAINT_UNVERIFIED$/, NEED, /\b(version|features|observes)\b/],
  [/^NEED_OPTIONAL_REFERENCED$/, NEED, /\boptional\b/],
  [/^NEED_ROOT_SUPPLY_REQUIRED$/, /Telo\.Public/],
  [/^RESOURCE_INPUT_NEED_TYPE$/, NEED, /\bresources\b/],
  [/^MESSAGE_(SYNTAX_INVALID|PLACEHOLDER_(UNBOUND|VALUE_UNSUPPORTED))$/, TEXT],
  [/^MESSAGE_(PLURAL_CATEGORY_INVALID|SOURCE_LANGUAGE_MISSING)$/, TEXT, /\bplural\b/],
  [/^MESSAGE_(ENTRY_(COMPUTED|DUPLICATE)|PLACEHOLDER_UNKNOWN|TEXT_UNUSED)$/, /TextCatalog/],
  [/^TEXT_ARGUMENT_COMPUTED$/, TEXT, CALL],
  [/^TEXT_CATALOG_SET_INVALID$/, /x-telo-text-catalog-set/],
  [/^TEXT_CONTEXT_MISPLACED$/, /x-telo-text-context/],
  [/^TEXT_SLOT_ACCESSOR$/, TEXT, /\baccessor\b/],
  [/^TEXT_VALUES_FOR_INVALID$/, /x-telo-text-values-for/],
  [/^TEXT_VALUES_INVALID$/, /x-telo-text-values(?!-for)/],
];

/** `written` gives all the text of the case. A code that it spells, as one to throw or to expect, is no stray. */
export function judgeCodes({ diagnostics = [], error }: Outcome, written: () => string): Objection[] {
  const codes = [...diagnostics, ...(error ? errorsIn(error) : [])].map(({ code }) => code?.replace(/^ERR_/, "") ?? "");
  const strays = [...new Set(codes)].sort().filter((code) => {
    const [, ...signs] = GROUNDS.find(([family]) => family.test(code)) ?? [];
    return !signs.every((sign) => sign.test(written())) && !written().includes(code);
  });
  if (strays.length === 0) return [];
  return [
    {
      expected: `no code that nothing in the manifests could cause, such as ${strays[0]}`,
      actual: error ? showError(error) : diagnostics.map(showDiagnostic).join("\n"),
      mark: `names ${strays.join(" ")} with no ground`,
      symptom: "names a code with no ground",
    },
  ];
}
