import type { ErrorTree, Request } from "../../../harness/protocol/index.ts";
import { alsoInImports, type Variant } from "../variant.ts";

const isAboutText = ({ code, causes = [] }: ErrorTree): boolean =>
  code?.startsWith("ERR_MESSAGE_") || causes.some(isAboutText);

const usesTexts = ({ files }: Request): boolean => Object.values(files).join().includes("$defs/Text");

export const TEXTS: Variant[] = [
  {
    name: "texts/whole-signatures",
    differs: "Where texts are used, a function must write both its `params` and its `returns`.",
    touches: /Telo\.Function,.*returns/,
    outcome(outcome, { op }, request) {
      const documents = Object.values(request.files).flatMap((text) => String(text).split(/^---/m));
      const isPartial = (document: string): boolean =>
        /kind: Telo\.Function\b|capability: Telo\.Callable\b/.test(document) &&
        !(/\bparams:/.test(document) && /\breturns:/.test(document));
      if (!usesTexts(request) || !documents.some(isPartial)) return outcome;
      if (op === "check") return { diagnostics: [{ code: "SCHEMA_VIOLATION", severity: "error" }] };
      return op === "start" ? { error: { code: "SCHEMA_VIOLATION" } } : { skipped: true };
    },
  },
  {
    name: "texts/older-cldr",
    differs: "Its CLDR is from before French had the category `many`.",
    touches: /lang: fr[\s\S]*many/,
    patches: {
      "reference/message/plurals.ts": {
        "  if (!/^[a-z]{2,3}(-PT)?$/":
          '  if (tag === "fr") return { cardinals: ["one", "other"], getPlural: (n) => (Number(n) < 2 ? "one" : "other") };\n  if (!/^[a-z]{2,3}(-PT)?$/',
      },
    },
  },
  {
    name: "texts/other-core",
    differs:
      "Its core isolates each value as MessageFormat 2 does, keys texts otherwise and answers with `ERR_` codes.",
    touches: /probe:Text\b/,
    patches: {
      "reference/message/format.ts": { "shown(part.placeholder)": '"\\u2068" + shown(part.placeholder) + "\\u2069"' },
      "reference/message/identity.ts": { "source: writePattern(message)": "source: JSON.stringify(message)" },
      "harness/probes/text.ts": { "map(({ code }) => code)": 'map(({ code }) => "ERR_" + code)' },
    },
  },
  {
    name: "texts/dotted-chains",
    differs: "The `path` of an accessor's binding is one string.",
    touches: /x-telo-text-values-for[\s\S]*accessor/,
    patches: {
      "reference/manifest/fields.ts": { ": { root, path };": ': { root, path: path.join(".") };' },
    },
  },
  {
    name: "texts/catalogs-as-read",
    differs: "A controller gets each catalog with every entry's context filled in, and its words trimmed for lookup.",
    touches: /TextCatalog/,
    patches: {
      "reference/kernel/configuring/texts.ts": {
        "[...recordChanges(configuration),":
          "[...configuration.sites.catalogs.map(({ path }) => [path, (one) => ({ ...one, texts: one.texts.map((entry) => ({ context: null, ...entry })) })]), ...recordChanges(configuration),",
      },
      "reference/texts/text.ts": { "[context, source]": "[context, source.trim()]" },
    },
  },
  {
    name: "texts/causes-dropped",
    differs: "A text's refusal that a controller does not catch leaves the call as a general failure, with no cause.",
    touches: /\$defs\/Text[\s\S]*probe:Evaluate/,
    outcome: (outcome, { op }) =>
      op === "invoke" && outcome.error && isAboutText(outcome.error)
        ? { ...outcome, error: { code: "ERR_EXECUTION_FAILED" } }
        : outcome,
  },
  {
    name: "texts/placeholders-alone",
    differs: "In a catalog's entry, a selector is no placeholder: neither of the source nor of the translation.",
    touches: /TextCatalog[\s\S]*plural/,
    patches: {
      "reference/texts/catalogs.ts": {
        "const QUOTED_LENGTH = 60;":
          "const QUOTED_LENGTH = 60;\nconst shownIn = (one) => one.cases ? Object.values(one.cases).flatMap(shownIn) : [...namesRead(one).keys()];",
        "namesRead(source);": "new Set(shownIn(source));",
        "namesRead(target).keys()": "shownIn(target)",
      },
    },
  },
  {
    name: "texts/every-value-judged",
    differs: "A paired value must be a string or a number even if the text does not read it.",
    touches: /x-telo-text-values-for/,
    patches: {
      "reference/texts/judgement.ts": {
        "return valueProblems(message, sortNamed).map(":
          'const all = (kindOf(values) === "map" ? entriesOf(values) : Object.entries(recordOf(values))).map(([key]) => ({ placeholder: key }));\nreturn [...valueProblems(message, sortNamed), ...valueProblems(all, sortNamed)].map(',
      },
    },
  },
  {
    name: "texts/messages-are-texts",
    differs: "A written Message is judged in its module's language and counts as shown.",
    touches: /\$defs\/Message/,
    patches: {
      "reference/texts/judgement.ts": { '(fragment === "Text" ||': "(true ||" },
      "reference/texts/shown.ts": { 'return fragment === "Text";': "return true;" },
    },
  },
  {
    name: "texts/fewer-shown",
    differs: "Only direct imports show texts, and a template or a mapping only if its module has an instance of it.",
    touches: /TextCatalog/,
    patches: {
      "reference/texts/shown.ts": {
        "modules.flatMap(shownBy)": "[...module.imports.values()].flatMap((one) => shownBy(one.module))",
        "declarations.flatMap(literalTexts)":
          "declarations.filter((one) => !one.definition || declarations.some(({ kind }) => kind === one.definition)).flatMap(literalTexts)",
      },
    },
  },
  {
    name: "texts/checker-sees-more",
    differs: "Its checker judges a dependency's sets, pairings and expressions, and reports each duplicate twice.",
    touches: /x-telo-text-(catalog-set|values-for)/,
    rule: alsoInImports(/^(MESSAGE_ENTRY|TEXT_VALUES_FOR)/),
    outcome: ({ diagnostics, ...rest }) => ({
      ...rest,
      diagnostics: diagnostics?.flatMap((one) => (one.code === "MESSAGE_ENTRY_DUPLICATE" ? [one, one] : one)),
    }),
  },
  {
    name: "texts/plainer-base",
    differs: "In a kind with texts, a provider evaluates only marked fields, and CEL has no `parseJson` or `upper`.",
    touches: /TextCatalog[\s\S]*!cel/,
    patches: {
      "reference/manifest/fields.ts": {
        'kind?.capability === "Telo.Provider" ?':
          '(kind?.capability === "Telo.Provider" && !JSON.stringify(kind.document).includes("$defs/Text")) ?',
      },
    },
    request(request) {
      if (!usesTexts(request)) return request;
      const files = Object.entries(request.files).map(([name, text]) => [
        name,
        typeof text === "string" ? text.replace(/\b(parseJson|upper)\(/g, "unheardOf(") : text,
      ]);
      return { ...request, files: Object.fromEntries(files) };
    },
  },
  {
    name: "texts/created-twice",
    differs: "Where texts are used, it creates each resource twice.",
    touches: /TextCatalog/,
    outcome: ({ records, ...rest }, _, request) => ({
      ...rest,
      records: usesTexts(request) ? records?.flatMap((one) => (one.event === "create" ? [one, one] : one)) : records,
    }),
  },
];
