// Files that are written whole or not at all.
import { mkdirSync, readlinkSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "./usage-error.ts";

/** Such as /dev/stdout, which may lead to a file that is not ours to replace. */
const DEVICE = /^\/(dev\/(?!shm\/)|proc\/)/;

export function writing<Result>(file: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw new UsageError(`${file}: cannot be written: ${(error as Error).message}`);
  }
}

/** Where a path leads through its links, whether or not anything is there yet. */
export function realTarget(file: string): string {
  const path = resolve(file);
  try {
    return realpathSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") return path;
  }
  const folder = realTarget(dirname(path));
  try {
    return realTarget(resolve(folder, readlinkSync(path)));
  } catch {
    return join(folder, basename(path));
  }
}

/** Whether a path is, or would be, an ordinary file, which can be replaced and removed. */
export function isOrdinary(file: string): boolean {
  return !DEVICE.test(resolve(file)) && statSync(file, { throwIfNoEntry: false })?.isFile() !== false;
}

/** Writes the text beside the file, and gives the function that puts it in the file's place, through any link. */
export function stage(file: string, text: string): () => void {
  return writing(file, () => {
    if (!isOrdinary(file)) return () => writing(file, () => writeFileSync(file, text));
    const target = realTarget(file);
    const draft = `${target}.${process.pid}.tmp`;
    const discard = (): void => rmSync(draft, { force: true });
    mkdirSync(dirname(target), { recursive: true });
    process.once("exit", discard);
    writeFileSync(draft, text, { flush: true, mode: statSync(target, { throwIfNoEntry: false })?.mode });
    return () => {
      writing(file, () => renameSync(draft, target));
      process.off("exit", discard);
    };
  });
}
