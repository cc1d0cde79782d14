import type { ErrorTree, Outcome } from "../../../harness/protocol/index.ts";
import type { Variant } from "../variant.ts";

const NEED_TYPE = /Telo\.NeedType/;
const SHARED_NEED = /lifecycle: shared[\s\S]*\nneeds:/;

/** The codes that the guide gives to the checker alone, and their twins. */
const TABLE_CODE =
  /^(ERR_)?(NEED_(?!UNMET)|REFERENCE_KIND_MISMATCH|LIBRARY_ENV_KEY_REJECTED|RESOURCE_INPUT_NEED_TYPE|DUPLICATE_RESOURCE)/;

/** The mistakes for which the guide names neither a code nor a phase. */
const UNCODED_MISTAKE =
  /the address '|the fulfilment '|must be a map of fields|is a need of the type|itself declares no need|takes a Queues\.\w+, and '\w+' is a Basic\.|the need type \S+ is not data/;

function holds(error: ErrorTree, code: RegExp): boolean {
  return code.test(error.code ?? "") || (error.causes ?? []).some((cause) => holds(cause, code));
}

function reworded(outcome: Outcome, reword: (message: string) => string): Outcome {
  const rewrite = ({ message, causes, ...error }: ErrorTree): ErrorTree => ({
    ...error,
    message: message && reword(message),
    causes: causes?.map(rewrite),
  });
  return outcome.error ? { ...outcome, error: rewrite(outcome.error) } : outcome;
}

export const NEEDS: Variant[] = [
  {
    name: "needs/unset-field-is-null",
    differs: "A field that is not required and that nobody gave reads as null.",
    touches: NEED_TYPE,
    patches: {
      "reference/kernel/creating/needs.ts": {
        "cell.provision = provision;": `
          const unset = Object.keys(readingSchema(provision.type).properties ?? {}).map((name) => [name, null]);
          provision = { ...provision, fields: provision.fields && { ...Object.fromEntries(unset), ...provision.fields } };
          cell.provision = provision;`,
      },
    },
  },
  {
    name: "needs/one-code-at-load",
    differs:
      "Its kernel judges the need tables before any analysis, and refuses every defect under one code of its own.",
    touches: NEED_TYPE,
    outcome: (outcome, { op }, { files }) =>
      op === "start" &&
      outcome.error &&
      holds(outcome.error, TABLE_CODE) &&
      /\bneeds:/.test(Object.values(files).join())
        ? { ...outcome, error: { code: "ERR_NEEDS_INVALID", message: outcome.error.message } }
        : outcome,
  },
  {
    name: "needs/uncoded-mistakes-at-load",
    differs: "Its checker leaves to the kernel each mistake for which the guide names no code.",
    touches: /Telo\.(NeedType|Public)/,
    outcome: ({ diagnostics, ...rest }) => ({
      ...rest,
      diagnostics: diagnostics?.filter(({ message }) => !UNCODED_MISTAKE.test(message ?? "")),
    }),
  },
  {
    name: "needs/narrow-table",
    differs:
      "Only what a `needs` map writes is a need table, so a library's slots and inputs are its own check's to judge.",
    touches: /needs:[\s\S]*(optional: true|\nresources: \{)/,
    rule: (rule) =>
      /^(NEED_OPTIONAL_REFERENCED|RESOURCE_INPUT_NEED_TYPE)$/.test(rule.code)
        ? { ...rule, twin: undefined, inImports: undefined }
        : rule,
  },
  {
    name: "needs/other-wording",
    differs:
      "Its refusals space a range out, name a module by its file, and do not say which import supplied a bad URL.",
    touches: NEED_TYPE,
    outcome: (outcome) =>
      reworded(outcome, (message) =>
        holds(outcome.error ?? {}, /^ERR_URL_INVALID$/) && /needs\./.test(JSON.stringify(outcome.error))
          ? "a need's field is no URL"
          : message.replace(/(?<=version .*[<>]=?)(?=\d)/g, " "),
      ),
    patches: {
      "reference/kernel/loading/need-environment.ts": { "need.module.name}')": "need.module.file.path}')" },
    },
  },
  {
    name: "needs/only-need-names-split",
    differs: "In a variable's name it splits the words of the need's name alone, as the guide's examples do.",
    touches: /NightJobs|name: Runner|virtualHost|mainWorkQueue/,
    patches: {
      "reference/needs/bubbling.ts": {
        "segments.map((name) => name.replace(":
          "segments.map((name, at) => at !== segments.length - 2 ? name : name.replace(",
      },
    },
  },
  {
    name: "needs/other-address-fields",
    differs: "The one field of each address type has another name.",
    touches: /Telo\.Public/,
    patches: {
      "reference/manifest/built-in.ts": {
        "  url: {": "  origin: {",
        'required: ["url"]': 'required: ["origin"]',
        "fields: { pattern:": "fields: { hosts:",
        'required: ["pattern"]': 'required: ["hosts"]',
      },
    },
  },
  {
    name: "needs/reports-by-init",
    differs: "A kind of any capability owes its observation by the end of `init`.",
    touches: /observes:/,
    patches: {
      "reference/kernel/dispatching/reports.ts": {
        'REPORT_DUE.get(cell.kind?.capability ?? "") === entryPoint': 'entryPoint === "init"',
      },
    },
  },
  {
    name: "needs/every-forward-observes",
    differs: "A constraint that no resource of its own module observes must be observed behind each of its forwards.",
    touches: /name: (Idle|Prober|Old) /,
    patches: {
      "reference/needs/observers.ts": {
        "add(source, need && need.kind === source.kind ? (observationsIn(need.module).get(need) ?? []) : CONSTRAINTS);": `
          const targets = suppliesOf(module).flatMap((one) => (one.source === source && one.need) || []);
          add(source, CONSTRAINTS.filter((one) => targets.every((to) => to.kind !== source.kind || isObserved(to, one))));`,
      },
    },
  },
  {
    name: "needs/shared-as-written",
    differs: "Two imports of a shared library conflict when they write different expressions, whatever those give.",
    touches: SHARED_NEED,
    patches: {
      "reference/needs/rules/shared-supplies-agree.ts": {
        "const firsts = new Map<": `
          const textOf = ({ field }: Supply) =>
            String([...(field.children?.values() ?? [field])].flatMap(({ value }) => (isTagged(value) ? JSON.stringify(value) : [])).sort());
          const other = supplies.find((one) => textOf(one) !== textOf(supplies[0]));
          if (other) return [supplies[0].entry, other.entry];
          const firsts = new Map<`,
      },
    },
  },
  {
    name: "needs/shared-import-may-abstain",
    differs: "A later import of a shared library that supplies nothing takes what the first import supplies.",
    touches: SHARED_NEED,
    patches: {
      "reference/needs/rules/shared-supplies-agree.ts": {
        "if (silent) return": "if (silent && silent === imports[0]) return",
      },
      "reference/kernel/creating/imports.ts": {
        "if (value === other ||": 'if ((block === "needs" && other === undefined) || value === other ||',
      },
    },
  },
  {
    name: "needs/conditional-guards-only",
    differs: "Only a conditional guards a read of an optional need, as in the guide's example.",
    touches: /resources\.\w+ [!=]= null/,
    patches: {
      "reference/cel/typing/typer.ts": {
        "this.type(right, guarded)":
          'this.type(right, /"resources".*"value":null/.test(JSON.stringify(left, (_, one) => (typeof one === "bigint" ? 0 : one))) ? context : guarded)',
      },
    },
  },
  {
    name: "needs/more-log-attributes",
    differs: "Its log lines add an attribute of their own in a module that has a need.",
    touches: /x-telo-sensitive: true[\s\S]*Telo\.Url/,
    outcome: (outcome, _step, { files }) =>
      NEED_TYPE.test(Object.values(files).join())
        ? {
            ...outcome,
            logs: outcome.logs?.map((line) => line.replace('"attributes":{', '"attributes":{"host.name":"a",')),
          }
        : outcome,
  },
];
