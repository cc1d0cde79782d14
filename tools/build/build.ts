import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type BuildOptions, build as bundle, type Plugin } from "esbuild";
import typescript from "typescript";
import { PACKAGE_ROOT } from "../../harness/package.ts";
import { readSuite } from "../../harness/suite/load.ts";
import { PACKED_CLAUSES, PACKED_SUITE, packSuite } from "../../harness/suite/packed.ts";
import { bundleCommand, libraryFile, writeLaunchers } from "./command.ts";
import { NOTICES, noticesOf } from "./notices.ts";
import { precompiledValidators } from "./validators.ts";

const ENTRY_POINTS = {
  vitest: "harness/vitest.ts",
  probes: "harness/probes/index.ts",
  worker: "harness/adapters/telo-node/worker.ts",
};

/** Beneath harness/: the entry points that users import, and all that their types name. */
const PUBLIC_TYPES = [
  ...["vitest.ts", "protocol/adapter.ts", "protocol/types.ts"],
  ...["index", "capture", "foreign", "sdk"].map((name) => `probes/${name}.ts`),
];

/** Bundled CommonJS still calls `require` for Node's own modules. */
const BANNER = 'import{createRequire as __requireFrom}from"node:module";const require=__requireFrom(import.meta.url);';

const SHARED = {
  absWorkingDir: PACKAGE_ROOT,
  bundle: true,
  platform: "node",
  target: "node20",
  minifyWhitespace: true,
  lineLimit: 200,
  logLevel: "silent",
  metafile: true,
} satisfies BuildOptions;

/** Builds the package's runnable part beside `target`, and puts it in place only once it is whole. */
export async function build(target: string, stamp: string): Promise<void> {
  const draft = join(PACKAGE_ROOT, ".build", `draft-${process.pid}`);
  const write = (name: string, text: string): void => {
    mkdirSync(dirname(join(draft, name)), { recursive: true });
    writeFileSync(join(draft, name), text);
  };
  try {
    const suite = readSuite();
    write(PACKED_SUITE, packSuite(suite));
    write(PACKED_CLAUSES, packSuite({ ...suite, cases: [] }));
    write(NOTICES, noticesOf(await bundleCode(draft)));
    await writeLaunchers(draft, SHARED);
    for (const name of PUBLIC_TYPES) write(join("types", name.replace(/ts$/, "d.ts")), declarationsOf(name));
    write(".stamp", stamp);
    if (existsSync(join(target, ".stamp"))) rmSync(target, { recursive: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Returns the files that went in. */
async function bundleCode(outdir: string): Promise<string[]> {
  const libraries = new Map<string, string>();
  const main = await bundle({
    ...SHARED,
    entryPoints: ENTRY_POINTS,
    outdir,
    splitting: true,
    format: "esm",
    external: ["vitest"],
    banner: { js: BANNER },
    plugins: [precompiledValidators, librariesApart(libraries)],
  });
  const plugins = [precompiledValidators, librariesApart(libraries)];
  const scripts = await bundleCommand(outdir, { ...SHARED, plugins }, libraries);
  const inputs = [main, ...scripts].flatMap(({ metafile }) => Object.keys(metafile.inputs));
  for (const [name, file] of libraries) {
    const stdin = { contents: `module.exports = require(${JSON.stringify(name)});`, resolveDir: PACKAGE_ROOT };
    const library = await bundle({ ...SHARED, stdin, outfile: join(outdir, file), format: "cjs" });
    inputs.push(...Object.keys(library.metafile.inputs));
  }
  return inputs;
}

/** A library that the reference `require`s on first use gets a file of its own, which is not even parsed until then. */
function librariesApart(files: Map<string, string>): Plugin {
  return {
    name: "libraries-apart",
    setup({ onResolve }) {
      onResolve({ filter: /^[@a-z][^:]*$/ }, ({ path, kind, importer }) => {
        if (kind !== "require-call" || !importer.startsWith(join(PACKAGE_ROOT, "reference"))) return undefined;
        const file = libraryFile(path);
        files.set(path, file);
        return { path: file, external: true };
      });
    },
  };
}

function declarationsOf(name: string): string {
  const source = readFileSync(join(PACKAGE_ROOT, "harness", name), "utf8");
  return typescript.transpileDeclaration(source, { fileName: name }).outputText.replaceAll('.ts";', '.js";');
}
