import { createReadStream, statSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import { diskFiles, type Files, LIMITS, Loader, type Module } from "../../reference/manifest/index.ts";
import { UsageError } from "../usage-error.ts";

const STDIN = /^(-|\/dev\/stdin)$/;
/** What a shell passes for `<(…)`. */
const DESCRIPTOR = /^\/(dev|proc\/self)\/fd\/\d+$/;

/** Reads to the end, or until the text must be past its limit. */
async function drain(stream: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > 4 * LIMITS.fileCharacters) break;
  }
  return Buffer.concat(chunks).toString("utf8");
}

/** The manifests that a command's arguments name. */
export class Manifests {
  readonly #loader = new Loader();
  /** What came through a pipe, by the path at which it is taken to be. */
  readonly #piped = new Map<string, { argument: string; text: string }>();

  readonly files: Files = {
    ...diskFiles,
    typeOf: (path) => (this.#piped.has(path) ? "file" : diskFiles.typeOf(path)),
    text: (path) => this.#piped.get(path)?.text ?? diskFiles.text(path),
  };

  /** Reads the module in a file, in a folder's `telo.yaml` or in a pipe. */
  async load(argument: string): Promise<Module> {
    try {
      const path = await this.#pathOf(argument);
      const module = this.#loader.load(path, this.files, process.env.TELO_CACHE_DIR || undefined);
      if (module) return module;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw code === undefined ? error : new UsageError(`${argument}: cannot be read: ${message}`);
    }
    const cause = diskFiles.typeOf(argument) ? "this folder has no telo.yaml" : "no such file or folder";
    throw new UsageError(`${argument}: ${cause}`);
  }

  /** How the output names a file. */
  nameOf(path: string): string {
    return this.#piped.get(path)?.argument ?? relative("", path);
  }

  /** A pipe with no folder of its own is taken to be in the working directory, so that its imports start there. */
  async #pathOf(argument: string): Promise<string> {
    const isNameless = STDIN.test(argument) || DESCRIPTOR.test(argument);
    if (!isNameless && !statSync(argument, { throwIfNoEntry: false })?.isFIFO()) return argument;
    const path = resolve(isNameless ? "." : dirname(argument), `<${basename(argument)}>`);
    if (!this.#piped.has(path)) {
      const text = await drain(STDIN.test(argument) ? process.stdin : createReadStream(argument));
      this.#piped.set(path, { argument, text });
    }
    return path;
  }
}
