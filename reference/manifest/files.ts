import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "./limits.ts";

/** Where manifests and embedded files are read from. Paths are absolute. */
export interface Files {
  typeOf(path: string): "file" | "directory" | undefined;
  text(path: string): string;
  bytes(path: string): Uint8Array;
  /** Every path beneath a directory. */
  list(directory: string): string[];
}

export const diskFiles: Files = {
  typeOf(path) {
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) return "directory";
      return stats.isFile() ? "file" : undefined;
    } catch {
      return undefined;
    }
  },
  text(path) {
    // A character takes four bytes at most, so a larger file is past the limit without being read.
    if (statSync(path).size <= 4 * LIMITS.fileCharacters) return readFileSync(path, "utf8");
    throw Object.assign(new Error(`${path} is over ${LIMITS.fileCharacters} characters`), { code: "EFBIG" });
  },
  bytes: (path) => new Uint8Array(readFileSync(path)),
  list: (directory) =>
    readdirSync(directory, { recursive: true, encoding: "utf8" }).map((name) => join(directory, name)),
};

export function memoryFiles(contents: ReadonlyMap<string, string | Uint8Array>): Files {
  const list = (directory: string): string[] =>
    [...contents.keys()].filter((path) => path.startsWith(join(directory, "/")));
  return {
    typeOf(path) {
      if (contents.has(path)) return "file";
      return list(path).length > 0 ? "directory" : undefined;
    },
    text(path) {
      const content = contents.get(path) ?? "";
      return typeof content === "string" ? content : Buffer.from(content).toString("utf8");
    },
    bytes: (path) => new Uint8Array(Buffer.from(contents.get(path) ?? "")),
    list,
  };
}

/** The manifest that a path names: the file itself, or a directory's `telo.yaml`. */
export function manifestAt(path: string, files: Files): string | undefined {
  const file = files.typeOf(path) === "directory" ? join(path, "telo.yaml") : path;
  return files.typeOf(file) === "file" ? file : undefined;
}
