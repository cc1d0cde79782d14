// Which files a command's reporters may write. A broken run leaves none, so that no earlier report passes for its own.
import { readFileSync, rmSync, statSync } from "node:fs";
import { isOrdinary, realTarget, writing } from "../staged-file.ts";
import { UsageError } from "../usage-error.ts";

/** The same for every name of one file. */
function identity(file: string): string {
  try {
    const { dev, ino } = statSync(file, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return realTarget(file);
  }
}

function isBaseline(file: string): boolean {
  if (!isOrdinary(file) || !statSync(file, { throwIfNoEntry: false })) return false;
  const lines = readFileSync(file, "utf8").split(/[\r\n]/);
  return /^\s*format\s+\d/.test(lines.find((line) => !/^\s*(#|$)/.test(line)) ?? "");
}

function remove(file: string): void {
  if (isOrdinary(file)) rmSync(realTarget(file), { force: true });
}

/** Refuses a file that holds something else, and removes the earlier reports but the one that this run reads. */
export function claimFiles(files: readonly string[], inputs: readonly string[], renewed?: string): void {
  const taken = inputs.map(identity);
  for (const file of files) {
    if (taken.includes(identity(file)))
      throw new UsageError(`${file} is already in use by this command; give the reporter another file`);
    if (writing(file, () => isBaseline(file)))
      throw new UsageError(`${file} is a baseline; give the reporter another file`);
    taken.push(identity(file));
  }
  for (const file of files) if (!renewed || identity(file) !== identity(renewed)) writing(file, () => remove(file));
}

/** Works on the bare words, as the command line may be what was wrong. A file that another word names is spared. */
export function discardReports(words: readonly string[]): void {
  const files: string[] = [];
  const others: string[] = [];
  for (const [index, word] of words.entries()) {
    const [, file] = (words[index - 1] === "--reporter" ? /^[^=]*=(.+)/s : /^--reporter=[^=]*=(.+)/s).exec(word) ?? [];
    if (file === undefined) others.push(identity(word.replace(/^--[\w-]+=/, "")));
    else files.push(file);
  }
  for (const file of files) {
    try {
      if (!others.includes(identity(file)) && !isBaseline(file)) remove(file);
    } catch {
      // The run is broken already, and has said why.
    }
  }
}
