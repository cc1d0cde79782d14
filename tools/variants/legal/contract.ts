import type { Files } from "../../../harness/protocol/index.ts";
import type { Resource } from "../../../reference/manifest/index.ts";
import { contractOf } from "../../../reference/meaning/index.ts";
import type { Violation } from "../../../reference/rule.ts";
import { validate } from "../../../reference/schema/index.ts";
import type { Variant } from "../variant.ts";

function sharesModuleName(files: Files): boolean {
  const names = Object.values(files).flatMap(
    (text) => /^kind: Telo\.Library\nmetadata: \{ name: (\w+)/.exec(String(text))?.[1] ?? [],
  );
  return new Set(names).size < names.length;
}

function brokenDefaults(resource: Resource): Violation[] {
  return Object.values(contractOf(resource, "inputType")?.schema.properties ?? {})
    .filter((node) => typeof node.default === "number" && validate(node, node.default).length > 0)
    .map(() => ({ place: resource.place, message: "a default breaks its schema" }));
}

const DRAFT_07 = /\bitems: \[\{ ?(\}|type|x-telo|\$ref)|\badditionalItems:|\bdependencies: \{/;

export const CONTRACT: Variant[] = [
  {
    name: "contract/undeclared-codes-stopped",
    differs: "A code that its kind's list does not hold leaves a dispatch as a general failure.",
    touches: /probe:Throw/,
    patches: {
      "reference/kernel/dispatching/dispatch.ts": {
        "const error = isClassified\n": `
          const block = cell.kind?.declaring("throws")?.document.throws ?? {};
          const isDeclared = block.inherit || block.passthrough || codeOf(thrown) in (block.codes ?? {});
          const error = isClassified && (isDeclared || codeOf(thrown)?.startsWith("ERR_"))\n`,
      },
    },
  },
  {
    name: "contract/no-list-is-unbounded",
    differs: "Its checker takes a kind that declares no `throws:` to throw anything, and reads only `==` as coverage.",
    touches: /name: Store\b/,
    patches: {
      "reference/contract/throws.ts": {
        'if (target.home === "input") {': 'if (target.home === "input" || !kind.declaring("throws")) {',
      },
      "reference/contract/rules/catches-match-the-union.ts": {
        "const { operator, left, right } = node;":
          'const { operator, left, right } = node; if (operator !== "==") return [];',
      },
    },
  },
  {
    name: "contract/lenient-about-throws",
    differs: "Its checker asks no `catches:` list to be complete, and leaves a declared ambient code to the kernel.",
    touches: /kit\/catch\.yaml|\bthrows:/,
    patches: { "reference/contract/rules/catches-match-the-union.ts": { "if (catchesAll) return;": "return;" } },
    outcome: ({ diagnostics, ...rest }) => ({
      ...rest,
      diagnostics: diagnostics?.filter(({ code }) => code !== "THROWS_DECLARES_AMBIENT_CODE"),
    }),
  },
  {
    name: "contract/strict-about-slots",
    differs: "Its checker lets a slot with no argument map hold no kind whose contract differs from the slot's kind's.",
    touches: /extends: Self\./,
    patches: {
      "reference/contract/rules/slots-can-supply-inputs.ts": {
        "if (unsent.length > 0)": 'if (target.kind?.declaring("inputType") !== known?.declaring("inputType"))',
      },
    },
  },
  {
    name: "contract/strict-about-defaults",
    differs: "Its checker refuses a contract's default that breaks its own schema, and judges the calls of libraries.",
    touches: /inputType:[\s\S]*default: 0\b/,
    rule(rule) {
      if (rule.code !== "CONTRACT_INPUTS_MISMATCH" || rule.of !== "resource") return rule;
      return { ...rule, inImports: "in-place", check: (one: Resource) => [...rule.check(one), ...brokenDefaults(one)] };
    },
  },
  {
    name: "contract/other-magnitudes",
    differs: "A number that its output cannot hold passes at an `integer`, and is refused at a `number`.",
    touches: /outputType:[\s\S]*type: number/,
    patches: {
      "reference/schema/check-value.ts": {
        'type === "integer" && holdsInt && !fitsInt(value)': "false",
        "isUint64(integer) ? undefined": "integer >= 0n ? undefined",
      },
      "reference/contract/admission.ts": {
        "if (issues.length > 0) {": `
          for (const [name, node] of side === OUTPUT ? Object.entries(contract.schema.properties ?? {}) : []) {
            const member = value?.[name];
            if (node.type === "number" && member != null && typeof member !== "number") issues.push({ message: "inexact" });
          }
          if (issues.length > 0) {`,
      },
    },
  },
  {
    name: "contract/uint-is-no-integer",
    differs: "Its validator takes an unsigned integer only where a value type declares one.",
    touches: /real: \{ type: number/,
    patches: {
      "reference/schema/check-value.ts": {
        "if (value === null) return undefined;":
          'if (value === null) return undefined; if (kindOf(value) === "uint" && valueTypes.length === 0) return failure(keyword, message);',
      },
    },
  },
  {
    name: "contract/references-hold-instances",
    differs: "It refuses plain data at a reference-typed input, without looking inside an instance there.",
    touches: /inputType:[\s\S]*peer:/,
    patches: {
      "reference/contract/admission.ts": {
        "if (issues.length > 0) {": `
          for (const [name, node] of Object.entries(contract.schema.properties ?? {})) {
            if (node["x-telo-ref"] && value?.[name] && !value[name].invoke) issues.push({ message: "must be an instance" });
          }
          if (issues.length > 0) {`,
      },
    },
  },
  {
    name: "contract/unresolvable-at-start",
    differs: "It resolves a contract when it creates the instance, and fills the defaults of a result too.",
    touches: /Type: (!ref )?Missing/,
    patches: {
      "reference/kernel/creating/instantiation.ts": {
        "cell.contracts = contracts;": `
          cell.contracts = contracts;
          for (const direction of DIRECTIONS) {
            const why = contracts[direction]()?.unresolvable;
            if (why) throw new TeloError("ERR_CONTRACT_UNRESOLVABLE", why);
          }`,
      },
      "reference/contract/admission.ts": { "result ?? null": "fillDefaults(contract.schema, result ?? null)" },
    },
  },
  {
    name: "contract/other-dialect",
    differs: "Its validator asserts no `format`, and its patterns take `$` before a final newline and know no `\\p`.",
    touches: /\b(pattern|format):/,
    patches: {
      "reference/contract/admission.ts": {
        "validate(contract.schema, value).map":
          'validate(contract.schema, value).filter(({ keyword }) => keyword !== "format").map',
      },
      "reference/schema/assertions.ts": {
        'new RegExp(source as string, "u")': 'new RegExp(source.replace(/\\$$/, "\\\\n?$$"))',
      },
    },
  },
  {
    name: "contract/later-dialect",
    differs:
      "Its validator is of a later draft, and refuses a list under `items`, `additionalItems` and `dependencies`.",
    touches: DRAFT_07,
    outcome(outcome, { op }, { files }) {
      if (!DRAFT_07.test(Object.values(files).join())) return outcome;
      if (op === "check") return { diagnostics: [{ code: "OLD_DIALECT", severity: "error" }] };
      return op === "start" ? { error: { code: "ERR_OLD_DIALECT", message: "not a schema" } } : { skipped: true };
    },
  },
  {
    name: "contract/created-twice",
    differs: "Where kinds extend others, it creates each instance twice and keeps the second.",
    touches: /name: Doubler/,
    outcome: ({ records, ...rest }, _step, { files }) => ({
      ...rest,
      records: records?.flatMap((record) =>
        record.event === "create" && /extends:/.test(JSON.stringify(files)) ? [record, record] : [record],
      ),
    }),
  },
  {
    name: "contract/module-names-are-unique",
    differs: "It refuses to load two libraries of one name.",
    touches: /name: Cents/,
    request: (request) =>
      sharesModuleName(request.files) ? { ...request, files: { ...request.files, "telo.yaml": "[" } } : request,
  },
];
