import type { Diagnostic, ErrorTree } from "../../../harness/protocol/index.ts";
import type { Rule } from "../../../reference/rule.ts";
import type { Variant } from "../variant.ts";

const SEVERITIES: Readonly<Record<string, Diagnostic["severity"]>> = {
  DURABLE_NONDETERMINISM: "warning",
  SENSITIVE_ANNOTATION_MISPLACED: "warning",
  CEL_NONDETERMINISTIC_IN_COMPILE_FIELD: "error",
};

const withoutPending = ({ causes, ...error }: ErrorTree): ErrorTree => ({
  ...error,
  causes: causes?.filter(({ code }) => !code?.endsWith("_REF_PENDING")).map(withoutPending),
});

const cites = ({ clauses }: Rule, id: string): boolean => clauses.includes(`functions.${id}`);

export const FUNCTIONS: Variant[] = [
  {
    name: "functions/whole-signatures",
    differs: "A Telo.Function must write both `params` and `returns`.",
    touches: /name: (bare|fine) \}, body/,
    patches: { "reference/manifest/built-in.ts": { '["body"],': '["params", "returns", "body"],' } },
  },
  {
    name: "functions/no-abstract-signatures",
    differs: "A kind with a controller has only the signature that it writes, and is not held to its abstract's.",
    touches: /extends: Self\.(Scaler|Sizer|Digest)/,
    patches: {
      "reference/meaning/signatures/signature.ts": {
        "nearestSignature([own, ...signers(kind)])": "nearestSignature([own, declarerOf(kind.implementation ?? kind)])",
      },
      "reference/functions/rules/kinds-keep-signatures.ts": { "|| kind.inheritsController": "|| true" },
      "reference/functions/rules/functions-fit-slots.ts": { "isReported || constraint.form": "constraint.form" },
    },
  },
  {
    name: "functions/names-at-evaluation",
    differs: "Its checker leaves unknown variables and functions in a module with functions to the evaluation.",
    touches: /name: (show|who) \}/,
    patches: {
      "reference/base/rules/expressions-are-well-typed.ts": {
        "length } of issues) {": `length } of issues) {
          const hasFunctions = resource.module.block.declared.some((one) => one.kindName === "Telo.Function");
          if (hasFunctions && /^CEL_UNKNOWN_(IDENTIFIER|FUNCTION)$/.test(code)) continue;`,
      },
    },
  },
  {
    name: "functions/kernel-refuses",
    differs: "Its kernel, and not its checker, refuses a misfit at a slot and a signature that is out of order.",
    touches: /name: (Scorer|label) \}/,
    rule(rule, side) {
      if (!cites(rule, "slot.structural") && !cites(rule, "cel.optional-last")) return rule;
      return side === "kernel" ? { twin: "ERR_SLOT_MISFIT", ...rule } : undefined;
    },
  },
  {
    name: "functions/checker-refuses",
    differs: "Its kernel trusts the signatures and the function slots of a library, which only its checker judges.",
    touches: /name: (Scorer|label|Reading) \}/,
    rule: (rule) =>
      ["cel.optional-last", "slot.untyped", "data.body-kind"].some((id) => cites(rule, id))
        ? { ...rule, twin: undefined }
        : rule,
  },
  {
    name: "functions/wide-reload",
    differs: "A reload rebuilds every resource of the application but the imports and the untouched CEL functions.",
    touches: /name: (fee|Sizer) \}/,
    patches: {
      "reference/kernel/reload.ts": {
        'if (cell.state !== "ready" ||': `if (
          (cell.declaration.home !== "import" && cell.declaration.kindName !== "Telo.Function") ||`,
      },
    },
  },
  {
    name: "functions/no-pending-reported",
    differs: "A failed start reports what failed, and not the callers that waited for it.",
    touches: /does: absent/,
    outcome: ({ error, ...rest }) => ({ ...rest, error: error && withoutPending(error) }),
  },
  {
    name: "functions/claims-are-used",
    differs: "It takes a claim of determinism at its word, and calls such a function once for the same arguments.",
    touches: /does: count/,
    patches: {
      "reference/kernel/creating/functions.ts": {
        "import { types }": "import { inspect, types }",
        "  return {\n    run: (args) => call.call(instance, args),": `const known = new Map();
          return {
            run(args) {
              if (level.kind.document.deterministic !== true) return call.call(instance, args);
              const key = inspect(args, { depth: null });
              if (!known.has(key)) known.set(key, call.call(instance, args));
              return known.get(key);
            },`,
      },
    },
  },
  {
    name: "functions/other-severities",
    differs: "A clock in a startup field is an error, and one in a region or a misplaced sensitive mark a warning.",
    touches: /name: Region \}|tail, schema: \{ type: string, x-telo-sensitive/,
    outcome: ({ diagnostics, ...rest }) => ({
      ...rest,
      diagnostics: diagnostics?.map((one) => ({ ...one, severity: SEVERITIES[one.code] ?? one.severity })),
    }),
  },
  {
    name: "functions/other-catalog",
    differs: "Of its catalog, only `now()` is not deterministic, and nothing is host-backed.",
    touches: /uuidv4\(|sha256\(|now\w*\(/,
    patches: {
      "reference/cel/syntax/expression.ts": {
        "push({ name, deterministic, hostBacked,": 'push({ name, deterministic: name !== "now", hostBacked: false,',
      },
    },
  },
  {
    name: "functions/other-signals",
    differs: "Its cancellation has another code, and a failure with no code has a null one in its data.",
    touches: /lendTo|does: throw/,
    patches: {
      "reference/functions/failure.ts": {
        '"ERR_INVOKE_CANCELLED"': '"ERR_ABORTED"',
        '...(typeof code === "string" && { code })': "code: code ?? null",
      },
      "reference/kernel/evaluating/module-calls.ts": { '"ERR_INVOKE_CANCELLED"': '"ERR_ABORTED"' },
    },
  },
];
