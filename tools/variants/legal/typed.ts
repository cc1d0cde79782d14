import { alsoInImports, type Variant } from "../variant.ts";

const ANNOTATED = /x-telo-value-schema-from/;

export const TYPED: Variant[] = [
  {
    name: "typed/dependency-reported",
    differs: "Its analysis reports a bad location in a dependency's kind.",
    touches: /x-telo-value-schema-from: missing/,
    rule: alsoInImports(/^VALUE_SCHEMA_FROM_INVALID$/),
  },
  {
    name: "typed/locations-unchecked",
    differs: "Its checker leaves every bad location to the kernel.",
    touches: /x-telo-value-schema-from: missing/,
    outcome: ({ diagnostics, ...rest }) => ({
      ...rest,
      diagnostics: diagnostics?.filter(({ code }) => code !== "VALUE_SCHEMA_FROM_INVALID"),
    }),
  },
  {
    name: "typed/own-static-codes",
    differs: "Its checker has a code of its own for what misses a reached type, and gives no place.",
    touches: ANNOTATED,
    outcome: ({ diagnostics, ...rest }, _step, { files }) => ({
      ...rest,
      diagnostics: diagnostics?.map((one) =>
        ANNOTATED.test(JSON.stringify(files)) &&
        /^(SCHEMA_VIOLATION|CEL_TYPE_ERROR|\w+_(INPUTS|TARGET)_MISMATCH)$/.test(one.code)
          ? { code: "REACHED_TYPE_MISSED", severity: one.severity }
          : one,
      ),
    }),
  },
  {
    name: "typed/written-arguments-unjudged",
    differs: "Its checker leaves a call to a typed contract alone unless the call omits something with a default.",
    touches: /default: \{\}, x-telo-value-schema-from/,
    patches: {
      "reference/contract/rules/arguments-fit.ts": {
        "for (const misfit of": `if (written === argumentMap?.value && JSON.stringify(target.kind.document).includes("value-schema-from")) continue;
          for (const misfit of`,
      },
    },
  },
  {
    name: "typed/star-is-a-key",
    differs: "A map's value schema declares a star as it does any other name.",
    touches: /from: \/named\//,
    patches: {
      "reference/contract/rules/locations-are-writable.ts": {
        '"*" ? itemSchema(node)': '"*" ? (itemSchema(node) ?? propertySchema(node, segment))',
      },
    },
  },
  {
    name: "typed/lenient-pointers",
    differs: "It reads a count of levels with leading zeros, and looks for no empty segment past a reference slot.",
    touches: /"00#"|\/\/model/,
    patches: {
      "reference/meaning/contracts/locations.ts": {
        "(0|[1-9]\\d*)": "(\\d+)",
        ' || segments.includes("")': "",
      },
      "reference/contract/rules/locations-are-writable.ts": {
        "if (node === undefined) return segment;": 'if (node === undefined || segment === "") return segment;',
      },
    },
  },
  {
    name: "typed/members-judged-plainly",
    differs: "A member behind a `$ref` or in a branch is refused, and so is one that enters a list.",
    touches: /member: 1\/(key|names)/,
    patches: {
      "reference/contract/rules/locations-are-writable.ts": {
        "[target, node.allOf, node.anyOf, node.oneOf]": "[]",
        "return trails.map(": "return (trails.length > 0 ? trails : [[]]).map(",
        "/^\\d+$/.test(segment)": "false",
      },
    },
  },
  {
    name: "typed/members-in-plain-places",
    differs: "A member reaches only what a type's own `properties` hold, and a pattern's values are no map's values.",
    touches: /^(?=[\s\S]*member:)[\s\S]*(patternProperties|allOf)/,
    patches: {
      "reference/meaning/contracts/locations.ts": { "types.flatMap(conjuncts).map(": "types.map(" },
      "reference/meaning/contracts/typed-nodes.ts": {
        "patternsOf(object)": "[]",
        "(node ? conjuncts(node) : [])": "(node ? [node] : [])",
      },
    },
  },
  {
    name: "typed/overridden-annotations-stay",
    differs: "A parent shape's annotation is the child's even where the child declares that property again.",
    touches: /x-telo-value-schema-from[\s\S]*extends: \w+$/m,
    patches: {
      "reference/manifest/types.ts": {
        "lineage.reduce(mergeSchemas)": `lineage.reduce((parent, child) => {
          const merged = { ...mergeSchemas(parent, child) };
          merged.properties &&= { ...merged.properties };
          for (const [name, node] of Object.entries(parent.properties ?? {}))
            if ("x-telo-value-schema-from" in node && merged.properties[name] !== node)
              merged.properties[name] = { allOf: [node, merged.properties[name]] };
          return merged;
        })`,
      },
    },
  },
  {
    name: "typed/base-hides-no-field",
    differs: "A location may name any ancestor's field, even above a `base:` mapping.",
    touches: /^base: [\s\S]*x-telo-value-schema-from/m,
    patches: {
      "reference/contract/rules/locations-are-writable.ts": {
        "firstUndeclared(kind.schema, segments);":
          "firstUndeclared({ allOf: kind.chain.map(({ schema }) => schema) }, segments);",
      },
    },
  },
  {
    name: "typed/root-default-fills",
    differs: "The default at the root of a reached type fills an omitted node that has none of its own.",
    touches: /^ {2}default: \{\}$/m,
    patches: {
      "reference/meaning/contracts/typed-nodes.ts": {
        "{ ...node, allOf:": "{ default: more.find((type) => type.default !== undefined)?.default, ...node, allOf:",
      },
    },
  },
  {
    name: "typed/bare-spans",
    differs: "The spans of an application with typed nodes hold no inputs and no results.",
    touches: /x-telo-sensitive[\s\S]*x-telo-value-schema-from|x-telo-value-schema-from[\s\S]*x-telo-sensitive/,
    outcome: (outcome, _step, { files }) =>
      ANNOTATED.test(JSON.stringify(files))
        ? { ...outcome, spans: outcome.spans?.map(({ inputs: _, outputs: __, ...span }) => span) }
        : outcome,
  },
  {
    name: "typed/created-twice",
    differs: "It discards the first instance of a resource with a typed slot, and creates another.",
    touches: /x-telo-eval: compile, x-telo-value-schema-from: \//,
    outcome: (outcome, _step, { files }) =>
      ANNOTATED.test(JSON.stringify(files))
        ? { ...outcome, records: outcome.records?.flatMap((one) => (one.event === "create" ? [one, one] : one)) }
        : outcome,
  },
  {
    name: "typed/unresolved-at-registration",
    differs: "A kind whose contract field names no declaration fails the start.",
    touches: /inputType: Missing/,
    patches: {
      "reference/contract/rules/locations-are-writable.ts": {
        'twin: "ERR_VALUE_SCHEMA_FROM_INVALID",':
          'twin: (code) => (code === "CONTRACT_TYPE_NOT_FOUND" ? "ERR_CONTRACT_UNRESOLVABLE" : "ERR_" + code),',
        "const roots = [": `for (const key of DIRECTIONS)
          if (typeof kind.document[key] === "string" && !readType(kind.module, kind.document[key]))
            yield { place: kind.at(key), message: "no such type", code: "CONTRACT_TYPE_NOT_FOUND" };
          const roots = [`,
      },
    },
  },
];
