// A copy of the probes with changes to their source, made far faster than a bundle of the whole reference.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { compileFunction } from "node:vm";
import { transformSync } from "esbuild";
import * as kernel from "../../../reference/kernel/index.ts";
import * as message from "../../../reference/message/index.ts";
import * as values from "../../../reference/values/index.ts";
import type { referenceProbes } from "../../adapters/reference/probes.ts";
import { PACKAGE_ROOT } from "../../package.ts";

/** A file of harness/probes, a text that occurs once in it, and what takes its place. */
export type Patch = readonly [file: string, old: string, replacement: string];

const ENTRY = join(PACKAGE_ROOT, "harness/adapters/reference/probes.ts");
/** Shared with the kernel that loads the probes, which knows its values by their classes. */
const REFERENCE: Record<string, unknown> = { kernel, message, values };
const compiled = new Map<string, ReturnType<typeof compileFunction>>();

/** A copy of the reference's probes, made from patched sources. */
export function patchedProbes(patches: readonly Patch[]): typeof referenceProbes {
  const modules = new Map<string, unknown>();
  function load(path: string): unknown {
    if (modules.has(path)) return modules.get(path);
    const own = path === ENTRY ? [] : patches.filter(([file]) => `${file}.ts` === basename(path));
    const source = own.reduce(applied, readFileSync(path, "utf8"));
    const run = compiled.get(source) ?? compile(source);
    compiled.set(source, run);
    const module = { exports: {} };
    run(module, (name: string) => {
      if (name.startsWith("node:")) return createRequire(path)(name);
      return REFERENCE[/reference\/(\w+)\/index/.exec(name)?.[1] ?? ""] ?? load(join(path, "..", name));
    });
    modules.set(path, module.exports);
    return module.exports;
  }
  return (load(ENTRY) as { referenceProbes: typeof referenceProbes }).referenceProbes;
}

function compile(source: string): ReturnType<typeof compileFunction> {
  return compileFunction(transformSync(source, { loader: "ts", format: "cjs" }).code, ["module", "require"]);
}

function applied(source: string, [file, old, replacement]: Patch): string {
  const parts = source.split(old);
  if (parts.length !== 2) throw new Error(`${JSON.stringify(old)} occurs ${parts.length - 1} times in ${file}`);
  return parts.join(replacement);
}
