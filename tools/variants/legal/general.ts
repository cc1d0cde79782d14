import type { ErrorTree } from "../../../harness/protocol/index.ts";
import { alsoInImports, type Variant } from "../variant.ts";

const reversed = ({ causes, ...error }: ErrorTree): ErrorTree => ({
  ...error,
  causes: causes?.map(reversed).reverse(),
});

export const GENERAL: Variant[] = [
  {
    name: "general/only-listed-kinds",
    differs: "A library that lists no kinds exports none.",
    touches: /^(?![\s\S]*\bkinds:)[\s\S]*Telo\.Library[\s\S]*Telo\.(Definition|Abstract|NeedType)/,
    patches: {
      "reference/manifest/lookup.ts": {
        "const written = recordOf(library.document.exports)[list];":
          "const written = recordOf(library.document.exports)[list] ?? [];",
      },
    },
  },
  {
    name: "general/libraries-judged",
    differs: "Its analysis reports a dependency's mistakes, but for those that the documents say it does not see.",
    touches: /Telo\.Library/,
    rule: alsoInImports(/^(?!MESSAGE|TEXT|NOT_CHECKED)/),
  },
  {
    name: "general/no-checker",
    differs: "It has no checker, so its starts analyse nothing.",
    touches: /Telo\.Application/,
    lacks: ["check"],
    request: (request) => ({
      ...request,
      steps: request.steps.map((step) => (step.op === "start" ? { ...step, analyse: false } : step)),
    }),
  },
  {
    name: "general/no-places",
    differs: "Its diagnostics hold only what the protocol requires, and their message.",
    touches: /needs:|TextCatalog/,
    outcome: ({ diagnostics, ...rest }) => ({
      ...rest,
      diagnostics: diagnostics?.map(({ code, severity, message }) => ({ code, severity, message })),
    }),
  },
  {
    name: "general/bare-objects-closed",
    differs: "An expression may read no member of a value whose schema says only that it is an object.",
    touches: /type: object \}/,
    patches: {
      "reference/cel/typing/listed.ts": {
        "(schema) => listsSome(schema) && !branches":
          '(schema) => (listsSome(schema) || schema.type === "object") && !branches',
      },
    },
  },
  {
    name: "general/other-order",
    differs: "It lists diagnostics and the causes of an error in the opposite order, and warns of its own style.",
    touches: /Telo\.Application/,
    outcome: ({ diagnostics, error, ...rest }) => ({
      ...rest,
      diagnostics: diagnostics && [{ code: "OWN_STYLE", severity: "warning" }, ...diagnostics.toReversed()],
      error: error && reversed(error),
    }),
  },
];
