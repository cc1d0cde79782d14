import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import QuickLRU from "quick-lru";
import { isRecord, listOf, memoizeWeakly, onFirstUse, recordOf } from "../values/index.ts";
import { builtInModule } from "./built-in.ts";
import { lookForEmbeds } from "./embeds.ts";
import { type Files, manifestAt } from "./files.ts";
import { LIMITS } from "./limits.ts";
import { type ImportTarget, Module, moduleDocument } from "./module.ts";
import { isRemote, ModuleCache } from "./module-cache.ts";
import { Parsers } from "./parsers.ts";
import { SourceFile } from "./source.ts";

const picomatch = onFirstUse<typeof import("picomatch")>("picomatch", () => require("picomatch"));

/**
 * Reads modules, and owns every cache. A module knows nothing of its importers, so one whose text and imports are
 * unchanged is handed out again, with everything that has been worked out about it.
 */
export class Loader {
  readonly #parsers: Parsers;
  readonly #builtIn: Module;
  readonly #libraries: QuickLRU<string, Module>;
  /** Nothing imports an application, so it is soon let go, while that is still cheap for the garbage collector. */
  readonly #applications = new QuickLRU<string, Module>({ maxSize: 4 });
  #modulesSeen = 0;
  /** A short name for a module, in the key of one that imports it. */
  readonly #numberOf: (module: Module) => number = memoizeWeakly(() => this.#modulesSeen++);

  /** `libraries` is how many it keeps for later loads. Each that it keeps slows every full garbage collection. */
  constructor(libraries = 200) {
    this.#parsers = new Parsers(libraries);
    this.#builtIn = builtInModule(this.#parsers);
    this.#libraries = new QuickLRU({ maxSize: libraries });
  }

  /**
   * Loads the module in a file, or in a directory's `telo.yaml`. Undefined when there is no such file. `cacheRoot`
   * stands in for the `.telo` folder that holds its remote modules.
   */
  load(entry: string, files: Files, cacheRoot?: string): Module | undefined {
    const path = manifestAt(resolve(entry), files);
    if (path === undefined) return undefined;
    const cache = new ModuleCache(dirname(path), files, cacheRoot);
    const module = this.#read(path, files, cache);
    // Which version of a remote module is the highest shows only once all have been read.
    return cache.hasSkew ? this.#read(path, files, cache) : module;
  }

  #read(entry: string, files: Files, cache: ModuleCache): Module {
    const loaded = new Map<string, Module>();
    const open: string[] = [];
    const fileAt = (path: string): SourceFile => new SourceFile(path, files.text(path), this.#parsers.yaml);

    const enter = (path: string, isCached: boolean): ImportTarget => {
      if (open.includes(path)) return { problem: "cycle" };
      if (open.length >= LIMITS.importDepth) return { problem: "depth" };
      const module = loaded.get(path) ?? read(path, isCached);
      return module.isApplication ? { problem: "application" } : { module };
    };

    const follow = (written: unknown, importer: string, isCached: boolean): ImportTarget => {
      const { source, integrity } = isRecord(written) ? written : { source: written, integrity: undefined };
      if (typeof source !== "string" || source === "") return { problem: "source" };
      if (isRemote(source)) return cache.follow(source, integrity, (path) => enter(path, true));
      if (!/^\.\.?(\/|$)/.test(source) && !isAbsolute(source)) return { problem: "source" };
      const path = manifestAt(resolve(dirname(importer), source), files);
      // What lies beside a remote module is remote too.
      return path === undefined ? { problem: isCached ? "remote" : "missing" } : enter(path, isCached);
    };

    const read = (path: string, isCached: boolean): Module => {
      const file = fileAt(path);
      const header = moduleDocument(file)?.value ?? {};
      open.push(path);
      const targets = new Map<string, ImportTarget>();
      for (const [alias, written] of Object.entries(recordOf(header.imports))) {
        targets.set(alias, follow(written, path, isCached));
      }
      open.pop();
      const includes = listOf(header.include).map((pattern) => partials(pattern, path, files)?.map(fileAt));
      // Telo fetches a remote module's other files only when it first needs them.
      const embedding = isCached ? [] : [file, ...includes.flatMap((found) => found ?? [])];
      const embedded = lookForEmbeds(embedding, dirname(path), files);

      const key = [
        path,
        file.text,
        isCached,
        ...[...targets.values()].map(({ module, problem, detail }) =>
          module ? this.#numberOf(module) : `${problem} ${detail}`,
        ),
        ...includes.flatMap((found) => found?.flatMap((partial) => [partial.path, partial.text]) ?? "missing"),
        ...embedded.values(),
      ].join("\0");
      const known = header.kind === "Telo.Application" ? this.#applications : this.#libraries;
      const module =
        known.get(key) ??
        new Module({ file, includes, embedded, targets, isCached, parsers: this.#parsers, builtIn: this.#builtIn });
      known.set(key, module);
      loaded.set(path, module);
      return module;
    };

    return read(entry, false);
  }
}

/** The files that one `include:` entry names. A glob may match none; a plain path must exist. */
function partials(pattern: unknown, owner: string, files: Files): string[] | undefined {
  if (typeof pattern !== "string") return undefined;
  const { isGlob, base, glob } = picomatch().scan(pattern);
  const root = resolve(dirname(owner), isGlob ? base : pattern);
  if (!isGlob) return files.typeOf(root) === "file" ? [root] : undefined;
  if (files.typeOf(root) !== "directory") return [];
  const matches = picomatch()(glob);
  return files
    .list(root)
    .filter(
      (path) => path !== owner && matches(relative(root, path).replaceAll(sep, "/")) && files.typeOf(path) === "file",
    )
    .sort();
}
