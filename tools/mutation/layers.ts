import { createRequire } from "node:module";
import { isAbsolute, join, relative, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { type BuildOptions, build, type Plugin } from "esbuild";
import type { createReferenceAdapter } from "../../harness/adapters/reference/index.ts";
import type { Adapter } from "../../harness/protocol/index.ts";
import type { Loader } from "../../reference/manifest/index.ts";

/** The code that knows no rule: nothing in it calls a mutant, so what it remembers holds for all of them. */
const RULELESS = /^(reference\/(manifest|values|schema|cel|message|logging)|harness\/protocol)\//;
const MANIFEST = "reference/manifest/index.ts";

type Evaluate = (require: (name: string) => unknown) => unknown;

async function compile(options: BuildOptions): Promise<Evaluate> {
  const { outputFiles = [] } = await build({
    bundle: true,
    write: false,
    platform: "node",
    format: "cjs",
    logLevel: "silent",
    ...options,
  });
  const run = compileFunction(outputFiles[0]?.text ?? "", ["module", "require"]);
  return (require) => {
    const module = { exports: {} };
    run(module, require);
    return module.exports;
  };
}

/**
 * The reference in the working directory, in two layers. The one that holds the rules is evaluated anew for each
 * mutant, so no result that it remembered, and no constant that it built, outlives the mutant. The other is kept, with
 * the manifests that it has read.
 */
export class LayeredReference {
  readonly #rules: Evaluate;
  readonly #ruleless: Evaluate;
  readonly #require = createRequire(resolve("package.json"));
  #modules: Record<string, object> = {};
  #loaders = new Map<string, Loader>();

  static async bundle(): Promise<LayeredReference> {
    const kept = new Set([MANIFEST]);
    const split: Plugin = {
      name: "split",
      setup({ onResolve }) {
        onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
          const name = relative(".", isAbsolute(path) ? path : join(resolveDir, path)).replaceAll("\\", "/");
          if (!RULELESS.test(name)) return undefined;
          kept.add(name);
          return { path: name, external: true };
        });
      },
    };
    const absWorkingDir = process.cwd();
    const rules = await compile({
      absWorkingDir,
      entryPoints: ["harness/adapters/reference/index.ts"],
      plugins: [split],
    });
    const imports = [...kept].map((name, index) => `import * as m${index} from "./${name}";`);
    const members = [...kept].map((name, index) => `"${name}": { ...m${index} }`);
    const contents = `${imports.join("\n")} export const modules = { ${members} };`;
    return new LayeredReference(
      rules,
      await compile({ absWorkingDir, stdin: { contents, resolveDir: absWorkingDir } }),
    );
  }

  constructor(rules: Evaluate, ruleless: Evaluate) {
    this.#rules = rules;
    this.#ruleless = ruleless;
    this.reset();
  }

  /** Forgets the kept layer too. */
  reset(): void {
    this.#modules = (this.#ruleless(this.#require) as { modules: Record<string, object> }).modules;
    this.#loaders = new Map();
  }

  /** Evaluates the rules. The result gives an adapter for a group of cases, whose manifests are loaded once for all. */
  evaluate(): (group: string) => Adapter {
    const layer = this.#rules((name) => this.#modules[name] ?? this.#require(name));
    const create = (layer as { createReferenceAdapter: typeof createReferenceAdapter }).createReferenceAdapter;
    const adapters = new Map<string, Adapter>();
    return (group) => {
      const loader = this.#loaders.get(group) ?? new (this.#modules[MANIFEST] as { Loader: typeof Loader }).Loader();
      const adapter = adapters.get(group) ?? create(undefined, undefined, loader);
      this.#loaders.set(group, loader);
      adapters.set(group, adapter);
      return adapter;
    };
  }
}
