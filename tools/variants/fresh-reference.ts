import { createRequire } from "node:module";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import * as celParser from "@marcbachmann/cel-js";
import { build, type Plugin } from "esbuild";
import * as protocol from "../../harness/protocol/index.ts";

/** What `require` cannot load on Node 20. */
const LOADED: Readonly<Record<string, unknown>> = {
  "@marcbachmann/cel-js": celParser,
  "../../protocol/index.ts": protocol,
};

/** Leaves out what holds no mutant or patch, and is slow to load. quick-lru is small, and `require` cannot load it either. */
const librariesApart: Plugin = {
  name: "libraries-apart",
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ path, kind }) => {
      const isLibrary = kind !== "entry-point" && !path.startsWith(".") && path !== "quick-lru";
      return isLibrary || path in LOADED ? { path, external: true } : undefined;
    });
  },
};

/**
 * Compiles the reference beneath `root`. Each call of the result runs its files anew, so that no constant
 * that one mutant built, and nothing worked out about that constant, meets the next.
 */
export async function freshReference(root: string, ...plugins: Plugin[]): Promise<() => protocol.Adapter> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ["harness/adapters/reference/index.ts"],
    bundle: true,
    write: false,
    platform: "node",
    format: "cjs",
    logLevel: "silent",
    plugins: [librariesApart, ...plugins],
  });
  const run = compileFunction(outputFiles[0]?.text ?? "", ["module", "require"]);
  const load = createRequire(join(root, "package.json"));
  return () => {
    const module = { exports: {} as { createReferenceAdapter(): protocol.Adapter } };
    run(module, (name: string) => LOADED[name] ?? load(name));
    return module.exports.createReferenceAdapter();
  };
}
