import { split } from "shlex";
import { UsageError } from "../usage-error.ts";

export interface CommandLine {
  file: string;
  args: string[];
  env: Record<string, string>;
}

/** Splits a command as a shell would, with its leading `NAME=value` words. Nothing is expanded. */
export function parseCommand(command: string): CommandLine {
  let words: string[];
  try {
    words = process.platform === "win32" ? splitOnWindows(command) : split(command);
  } catch (error) {
    throw new UsageError(`--runtime cannot be split into words: ${(error as Error).message}`);
  }
  const start = words.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word));
  const [file, ...args] = start < 0 ? [] : words.slice(start);
  if (!file) throw new UsageError("--runtime names no command");
  return { file, args, env: Object.fromEntries(words.slice(0, start).map((word) => word.split(/=(.*)/s))) };
}

/** A backslash belongs to a path there, and so may an apostrophe: it quotes only at the start of a word. */
function splitOnWindows(command: string): string[] {
  return [...command.matchAll(/'([^']*)'(?!\S)|(?:"[^"]*"|[^\s"])+|"/g)].map(([word, quoted]) => {
    if (word === '"') throw new Error("a quotation is not closed");
    return quoted ?? word.replaceAll('"', "");
  });
}
