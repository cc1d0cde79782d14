import { type Command, InvalidArgumentError } from "commander";
import { REPORTERS } from "../../reporters/index.ts";
import type { Selection, Shard } from "../suite/index.ts";

export interface SuiteOptions extends Omit<Selection, "failed"> {
  cases?: string;
}

export interface ConnectionOptions {
  runtime?: string;
  timeout: number;
  trace?: boolean;
}

export interface OutputOptions {
  reporter?: string[];
  checklist?: boolean;
  spec?: string[];
}

export const DEFAULT_TIMEOUT = 10;
const MAX_TIMEOUT = 86_400;

export function withSuiteOptions(command: Command): Command {
  return command
    .option("--filter <glob>", "only the cases whose id matches, with their controls (repeatable)", collect)
    .option("--clause <id>", "only the cases of this clause, or of the clauses beneath it (repeatable)", collect)
    .option("--level <level>", "only the cases of this level: must, should or reading (repeatable)", collect)
    .option("--capability <name>", "only the cases that need this capability (repeatable)", collect)
    .option("--section <place>", "only the cases of a document or section, such as contract:4.2 (repeatable)", collect)
    .option("--cases <dir>", "your own cases, in place of the shipped ones", once);
}

export function withConnectionOptions(
  command: Command,
  runtimeHelp = "the command line of a runtime's adapter (default: the built-in reference)",
): Command {
  return command
    .option("--runtime <command>", runtimeHelp, once)
    .option("--timeout <seconds>", "how long to wait for the hello, and for each reply", seconds, DEFAULT_TIMEOUT)
    .option("--trace", "print the exchange with the runtime on stderr");
}

export function withOutputOptions(command: Command): Command {
  return command
    .option("--reporter <name[=file]>", `${[...REPORTERS.keys()].join(", ")} (repeatable)`, collect)
    .option("--spec <file>", "a copy of a spec document, for the html report to annotate (repeatable)", collect)
    .option("--checklist", "show the items of the contract's §6 as met, broken or not run");
}

/** An unset shell variable must not quietly turn an option off. */
export function filled(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It is empty.");
  return text;
}

/** A second value would quietly replace the first, and leave it untested. */
export function once(text: string, earlier?: string): string {
  if (earlier !== undefined && earlier !== text) throw new InvalidArgumentError("The option is given twice.");
  return filled(text);
}

export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, filled(text)];
}

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1.");
  return Number(text);
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

function seconds(text: string): number {
  if (!(Number(text) > 0 && Number(text) <= MAX_TIMEOUT))
    throw new InvalidArgumentError(`Give a number above 0, up to ${MAX_TIMEOUT}.`);
  return Number(text);
}

export function shard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw new InvalidArgumentError("Give I/N with I from 1 to N, such as 2/4.");
  return { index, count };
}
