// The command is built as plain scripts, not modules, since only for those can V8 cache all that a run has compiled.
import { createHash } from "node:crypto";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, type BuildResult, build as bundle, type Plugin } from "esbuild";
import { PACKAGE_ROOT } from "../../harness/package.ts";

/** Large libraries that only some commands use. Each is a script of its own, which the others do not read. */
const SELDOM_USED = /^(diff|execa|fast-check|fast-xml-builder|picomatch|proper-lockfile)$/;

const ENTRY = `
export const main = () => import("./harness/cli/main.ts");
export const exportedProbes = () => import("./harness/cli/exported-probes.ts");`;
const LOAD = 'import { load } from "./code-cache.js";';

export function libraryFile(name: string): string {
  return `./library-${name.replace("@", "").replaceAll("/", "-")}.cjs`;
}

/** `yaml`'s build for Node is the same code, but for a read of `process.env` at every token. */
const YAML_WITHOUT_TRACING = { yaml: join(PACKAGE_ROOT, "node_modules/yaml/browser/index.js") };

/** These need the reference alone. They start from a script of their own, which is half as long to read. */
const REFERENCE_COMMANDS = ["check", "exec", "functions", "serve"];

/** Writes `command.cjs` and `reference.cjs`, and adds the libraries that they leave out to `libraries`. */
export function bundleCommand(
  outdir: string,
  shared: BuildOptions,
  libraries: Map<string, string>,
): Promise<BuildResult<{ metafile: true }>[]> {
  const script = (name: string, ...plugins: Plugin[]): Promise<BuildResult<{ metafile: true }>> =>
    bundle({
      ...shared,
      metafile: true,
      stdin: { contents: ENTRY, resolveDir: PACKAGE_ROOT },
      outfile: join(outdir, name),
      format: "cjs",
      banner: { js: '"use strict";' },
      alias: YAML_WITHOUT_TRACING,
      define: { "import.meta.url": "__url" },
      supported: { "dynamic-import": false },
      plugins: [...plugins, ...(shared.plugins ?? []), seldomUsedApart(libraries), lentImport, noSubprocessCommands],
    });
  return Promise.all([script("command.cjs"), script("reference.cjs", referenceCommandsOnly)]);
}

/** Writes the modules through which the scripts are run, once those are all in `outdir`. */
export async function writeLaunchers(outdir: string, shared: BuildOptions): Promise<void> {
  const hash = createHash("sha256");
  for (const name of readdirSync(outdir).sort())
    if (name.endsWith(".cjs")) hash.update(readFileSync(join(outdir, name)));
  await bundle({
    ...shared,
    entryPoints: ["harness/cli/code-cache.ts"],
    outdir,
    format: "esm",
    define: { BUILD_HASH: JSON.stringify(hash.digest("hex").slice(0, 16)) },
  });
  const isForReference = `${JSON.stringify(REFERENCE_COMMANDS)}.includes(process.argv[2])`;
  const start = `load(${isForReference} ? "./reference.cjs" : "./command.cjs").main();`;
  writeFileSync(join(outdir, "telo-conform.js"), `#!/usr/bin/env node\n${LOAD}\n${start}\n`);
  chmodSync(join(outdir, "telo-conform.js"), 0o755);
  // An exported case's probes must be those of the kernel that loads them.
  const probes = 'export const { probes } = await load("./reference.cjs").exportedProbes();';
  writeFileSync(join(outdir, "exported-probes.js"), `${LOAD}\n${probes}\n`);
}

const referenceCommandsOnly: Plugin = {
  name: "reference-commands-only",
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/[\w-]+\.ts$/ }, ({ path, kind, importer }) => {
      const isCommand = kind === "dynamic-import" && basename(importer) === "program.ts";
      return isCommand && !REFERENCE_COMMANDS.includes(basename(path, ".ts")) ? { path, external: true } : undefined;
    });
  },
};

function seldomUsedApart(libraries: Map<string, string>): Plugin {
  return {
    name: "seldom-used-apart",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: SELDOM_USED }, ({ path }) => ({ path, namespace: "apart" }));
      onResolve({ filter: /.*/, namespace: "apart" }, ({ path }) => ({ path, external: true }));
      // By way of a module, so that a library's default export stays what it was.
      onLoad({ filter: /.*/, namespace: "apart" }, ({ path }) => {
        libraries.set(path, libraryFile(path));
        const file = JSON.stringify(libraryFile(path));
        return { contents: `export * from ${file}; export { default } from ${file};` };
      });
    },
  };
}

/** An `import()` of a user's file goes to the function that the launcher lends. */
const lentImport: Plugin = {
  name: "lent-import",
  setup({ onLoad }) {
    onLoad({ filter: /harness[\\/].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/(?<![\w.#])import\((?!\s*")/g, "__import("),
      loader: "ts",
    }));
  },
};

/** Commander loads `child_process` at every start, for commands that are programs of their own. We have none. */
const noSubprocessCommands: Plugin = {
  name: "no-subprocess-commands",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: "unused" } : undefined,
    );
    onLoad({ filter: /.*/, namespace: "unused" }, () => ({ contents: "" }));
  },
};
