import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { Plugin } from "esbuild";
import { createReferenceAdapter } from "../../harness/adapters/reference/index.ts";
import { PACKAGE_ROOT } from "../../harness/package.ts";
import type { Adapter, Capability, Outcome, Request, Step } from "../../harness/protocol/index.ts";
import { Checker, RULES } from "../../reference/checker/index.ts";
import { Kernel } from "../../reference/kernel/index.ts";
import type { Rule } from "../../reference/rule.ts";
import { freshReference } from "./fresh-reference.ts";

/** For each file, such as `reference/kernel/reload.ts`, old text and the new. The old must occur exactly once. */
export type Patches = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** A runtime that differs from the reference in one way. A proxy or a rule outlasts changes to it; a patch may not. */
export interface Variant {
  name: string;
  /** What it does otherwise, in a sentence. */
  differs: string;
  /** Finds, in their manifests, the cases that it is likeliest to answer otherwise. The quick test runs only these. */
  touches: RegExp;
  /** The capabilities that it does not declare. */
  lacks?: Capability[];
  request?(request: Request): Request;
  outcome?(outcome: Outcome, step: Step, request: Request): Outcome;
  /** What its checker or its kernel has in place of a rule of the reference, if anything. It goes with no patch. */
  rule?(rule: Rule, side: "checker" | "kernel"): Rule | undefined;
  patches?: Patches;
}

export async function adapterOf(variant: Variant): Promise<Adapter> {
  return behindProxy(variant, variant.patches ? (await patched(variant.patches))() : withRules(variant));
}

/** A runtime as it shows through the variant's `lacks`, `request` and `outcome`. */
export function behindProxy(variant: Variant, { hello, handle }: Adapter): Adapter {
  return {
    hello: {
      ...hello,
      name: variant.name,
      capabilities: hello.capabilities.filter((name) => !variant.lacks?.includes(name as Capability)),
    },
    async handle(given) {
      const request = variant.request?.(given) ?? given;
      const reply = await handle(request);
      const { outcome: change } = variant;
      if (change === undefined || "fault" in reply) return reply;
      return {
        ...reply,
        outcomes: reply.outcomes.map((each, index) => change(each, request.steps[index] as Step, request)),
      };
    },
  };
}

function withRules({ rule: change = (rule) => rule }: Variant): Adapter {
  const checker = new Checker(RULES.flatMap((rule) => change(rule, "checker") ?? []));
  return createReferenceAdapter(
    checker,
    new Kernel(
      checker,
      RULES.flatMap((rule) => change(rule, "kernel") ?? []),
    ),
  );
}

/** A `rule` by which the checker also reports, at the import, what the rules with some codes find in a library. */
export function alsoInImports(codes: RegExp): Variant["rule"] {
  return (rule) => (codes.test(rule.code) ? { inImports: "at-import", ...rule } : rule);
}

function patched(patches: Patches): Promise<() => Adapter> {
  const sources = new Map(Object.entries(patches).map(([file, edits]) => [file, edited(file, edits)]));
  const patching: Plugin = {
    name: "patching",
    setup({ onLoad }) {
      onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const contents = sources.get(relative(PACKAGE_ROOT, path).replaceAll("\\", "/"));
        return contents === undefined ? undefined : { contents, loader: "ts" };
      });
    },
  };
  return freshReference(PACKAGE_ROOT, patching);
}

/** Throws if an edit no longer applies. */
export function edited(file: string, edits: Patches[string]): string {
  let text = readFileSync(join(PACKAGE_ROOT, file), "utf8");
  for (const [old, replacement] of Object.entries(edits)) {
    const parts = text.split(old);
    if (parts.length !== 2) throw new Error(`${JSON.stringify(old)} occurs ${parts.length - 1} times in ${file}`);
    text = parts.join(replacement);
  }
  return text;
}
