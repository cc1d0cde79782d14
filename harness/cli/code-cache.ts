// Most of a short command's time would go in compiling its own code. So the built command keeps V8's bytecode beside
// that code, as Python does. It holds nothing of any input, and without it the command is only slower.
import { createRequire } from "node:module";
import { tuneForServing } from "./v8-flags.ts";

const require = createRequire(import.meta.url);
// An `import` of one of these would load all that it can export.
const fs: typeof import("node:fs") = require("node:fs");
const { join, dirname }: typeof import("node:path") = require("node:path");
const { Script }: typeof import("node:vm") = require("node:vm");

/** The hash of all the scripts. V8 itself checks only a script's length. */
declare const BUILD_HASH: string;

const FOLDER = dirname(require.resolve("./command.cjs"));
/** A run that takes this many times the CPU of the one that made a cache has used more of the code, and renews it. */
const RENEW_AT = 1.5;
const HEADER_BYTES = 8;

const began = process.cpuUsage();
// Each command uses its own part of the code.
const [, , word = ""] = process.argv;
const command = /^[a-z]{1,12}$/.test(word) ? word : "run";
// V8 refuses a cache that was made under other flags, so they are set first.
if (command === "serve") tuneForServing((flag) => require("node:v8").setFlagsFromString(flag));

const cacheOf = (name: string): string =>
  join(FOLDER, "cache", [BUILD_HASH, process.version, process.arch, command, name].join("-"));

const scripts = new Map<string, { script: import("node:vm").Script; module: { exports: unknown }; madeIn: number }>();

function readCache(name: string): Buffer | undefined {
  try {
    const cache = fs.readFileSync(cacheOf(name));
    return cache.length > HEADER_BYTES ? cache : undefined;
  } catch {
    return undefined;
  }
}

/** `require`, for the build's scripts. */
export function load(id: string): unknown {
  if (!id.startsWith("./")) return require(id);
  const name = id.slice(2);
  const known = scripts.get(name);
  if (known) return known.module.exports;
  const filename = join(FOLDER, name);
  const cache = readCache(name);
  // Decoded apart from the read, which Node does in half the time.
  const source = `(function(module,exports,require,__import,__url){${fs.readFileSync(filename).toString()}\n})`;
  const script = new Script(source, { filename, cachedData: cache?.subarray(HEADER_BYTES) });
  const module = { exports: {} };
  scripts.set(name, { script, module, madeIn: cache && !script.cachedDataRejected ? cache.readDoubleBE() : 0 });
  // A script that is not a module cannot import, so it is lent this file's `import`.
  script.runInThisContext()(module, module.exports, load, (url: string) => import(url), import.meta.url);
  return module.exports;
}

// V8 compiles a function when it is first called, so the cache is made last, and only by a run that did its work.
process.on("exit", (status) => {
  if (status > 1 || process.argv.some((one) => /^(-h|--help|-V|--version)$/.test(one))) return;
  const header = Buffer.alloc(HEADER_BYTES);
  const took = process.cpuUsage(began).user;
  header.writeDoubleBE(took);
  for (const [name, { script, madeIn }] of scripts) {
    if (took < madeIn * RENEW_AT) continue;
    const draft = `${cacheOf(name)}.${process.pid}`;
    try {
      fs.mkdirSync(dirname(draft), { recursive: true });
      fs.writeFileSync(draft, header, { flag: "wx" });
      fs.appendFileSync(draft, script.createCachedData());
      fs.renameSync(draft, cacheOf(name));
    } catch {
      // The package may be installed read-only.
      return;
    }
  }
});
