import { randomUUID } from "node:crypto";
import { mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import type { Files } from "../../protocol/index.ts";

export const PROBES_FILE = ".probes.mjs";
export const ADDON_FILE = ".foreign.cjs";
export const PROBE_URL = `pkg:telo/local/js?path=./${PROBES_FILE}#{probe}`;

/** A hello has one spelling for all probes, but the kernel hosts foreign code only as an addon. */
const FOREIGN_URL = PROBE_URL.replace("{probe}", "Foreign");
const ADDON_URL = `pkg:telo/local/napi?path=./${ADDON_FILE}#Foreign`;

/**
 * The folder that a request's files go in. It exists only during a request, and always at the same path: the kernel
 * keeps a controller module by its URL for good, so a new path would load and leak one for every case.
 */
export class CaseFolder {
  readonly path = join(realpathSync(tmpdir()), `telo-conform-${randomUUID()}`);

  constructor() {
    process.once("exit", () => this.remove());
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
      process.once(signal, () => process.exit(128 + constants.signals[signal]));
    }
  }

  create(): void {
    mkdirSync(this.path, { mode: 0o700 });
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true });
  }
}

export function inside(folder: string, name: string): string {
  const path = join(folder, name);
  if (!`${path}${sep}`.startsWith(folder + sep)) throw new Error(`${name} is outside the case's folder`);
  return path;
}

/** Writes a case's files, and beside each the controller files that it names. */
export function writeFiles(folder: string, files: Files, controllers: Readonly<Record<string, string>>): void {
  for (const [name, content] of Object.entries(files)) {
    const file = inside(folder, name);
    mkdirSync(dirname(file), { recursive: true });
    if (typeof content !== "string") {
      writeFileSync(file, Buffer.from(content.base64, "base64"));
      continue;
    }
    const text = content.replaceAll(FOREIGN_URL, ADDON_URL);
    writeFileSync(file, text);
    for (const [controller, source] of Object.entries(controllers)) {
      if (text.includes(controller)) writeFileSync(join(dirname(file), controller), source);
    }
  }
}
