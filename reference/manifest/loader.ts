import { dirname, isAbsolute, join, resolve } from "node:path";
import QuickLRU from "quick-lru";
import { isRecord, listOf, memoizeWeakly, onFirstUse, recordOf } from "../values/index.ts";
import { builtInModule } from "./built-in.ts";
import { lookForEmbeds } from "./embeds.ts";
import type { Files } from "./files.ts";
import { LIMITS } from "./limits.ts";
import { type ImportTarget, Module, moduleDocument } from "./module.ts";
import { Parsers } from "./parsers.ts";
import { SourceFile } from "./source.ts";

const picomatch = onFirstUse<typeof import("picomatch")>("picomatch", () => require("picomatch"));

/**
 * Reads modules, and owns every cache. A module knows nothing of its importers, so one whose text and imports are
 * unchanged is handed out again, with everything that has been worked out about it.
 */
export class Loader {
  readonly #parsers = new Parsers();
  readonly #builtIn = builtInModule(this.#parsers);
  readonly #known = new QuickLRU<string, Module>({ maxSize: 200 });
  #modulesSeen = 0;
  /** A short name for a module, in the key of one that imports it. */
  readonly #numberOf: (module: Module) => number = memoizeWeakly(() => this.#modulesSeen++);

  /** Loads the module in a file, or in a directory's `telo.yaml`. Undefined when there is no such file. */
  load(entry: string, files: Files): Module | undefined {
    const loaded = new Map<string, Module>();
    const open: string[] = [];
    const fileAt = (path: string): SourceFile => new SourceFile(path, files.text(path), this.#parsers.yaml);

    const follow = (source: unknown, importer: string): ImportTarget => {
      if (typeof source !== "string" || source === "") return { problem: "source" };
      if (/^(oci|https?):\/\//.test(source)) return { problem: "remote" };
      if (!/^\.\.?(\/|$)/.test(source) && !isAbsolute(source)) return { problem: "source" };
      const path = manifestAt(resolve(dirname(importer), source), files);
      if (path === undefined) return { problem: "missing" };
      if (open.includes(path)) return { problem: "cycle" };
      if (open.length >= LIMITS.importDepth) return { problem: "depth" };
      const module = loaded.get(path) ?? read(path);
      return module.isApplication ? { problem: "application" } : { module };
    };

    const read = (path: string): Module => {
      const file = fileAt(path);
      const header = moduleDocument(file)?.value ?? {};
      open.push(path);
      const targets = new Map<string, ImportTarget>();
      for (const [alias, entry] of Object.entries(recordOf(header.imports))) {
        targets.set(alias, follow(isRecord(entry) ? entry.source : entry, path));
      }
      open.pop();
      const includes = listOf(header.include).map((pattern) => partials(pattern, path, files)?.map(fileAt));
      const embedded = lookForEmbeds([file, ...includes.flatMap((found) => found ?? [])], dirname(path), files);

      const key = [
        path,
        file.text,
        ...[...targets.values()].map(({ module, problem }) => (module ? this.#numberOf(module) : problem)),
        ...includes.flatMap((found) => found?.flatMap((partial) => [partial.path, partial.text]) ?? "missing"),
        ...embedded.values(),
      ].join("\0");
      const module =
        this.#known.get(key) ??
        new Module({ file, includes, embedded, targets, parsers: this.#parsers, builtIn: this.#builtIn });
      this.#known.set(key, module);
      loaded.set(path, module);
      return module;
    };

    const path = manifestAt(resolve(entry), files);
    return path === undefined ? undefined : read(path);
  }
}

function manifestAt(path: string, files: Files): string | undefined {
  const file = files.typeOf(path) === "directory" ? join(path, "telo.yaml") : path;
  return files.typeOf(file) === "file" ? file : undefined;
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
    .filter((path) => path !== owner && matches(path.slice(root.length + 1)) && files.typeOf(path) === "file")
    .sort();
}
