// What a failure shares with others of its cause: its codes and the shape of its difference, and none of its names or values.
import type { ErrorTree, Frame } from "../protocol/index.ts";
import { isTagged, type Pattern } from "../suite/index.ts";
import type { Mismatch } from "./match.ts";

const MOST_WORDS = 60;

/** The codes that an error comes down to. Where there is none, the words of its message do instead. */
export function innermost(error: ErrorTree): string {
  const found = [...new Set(leavesOf(error))].sort();
  const causes = found.filter((code) => !code.endsWith("_REF_PENDING"));
  return (causes.length > 0 ? causes : found).slice(0, 3).join(", ");
}

function leavesOf({ code, message, causes = [] }: ErrorTree): string[] {
  if (causes.length === 0) return [code ?? `"${generalised(message ?? "")}"`];
  // These only say that something beneath them failed.
  if (code == null || code.endsWith("_FAILED")) return causes.flatMap(leavesOf);
  return causes.some((cause) => cause.code != null) ? causes.flatMap(leavesOf) : [code];
}

/** A message without what differs from case to case. It is cut between words, as half of a secret would not be redacted. */
export function generalised(message: string): string {
  const line = (message.trim().split("\n")[0] ?? "").slice(0, 1000);
  const words = line.replace(/(?<!\w)(["'`]).*?\1|\S*\/\S*|\b\d+\b/g, "…");
  return words.length > MOST_WORDS ? `${words.slice(0, MOST_WORDS).replace(/\S*$/, "")}…` : words;
}

export function shapeOf({ expected, actual }: Mismatch): string {
  if (actual === undefined) return "lacks something";
  if (expected === undefined) return "holds too much";
  const [wanted, found] = [sortOf(expected), sortOf(actual)];
  const isSameSort = wanted === found || (typeof expected === "number" && ["int", "uint"].includes(found));
  return isSameSort ? "has another value" : `has ${found} in place of ${wanted}`;
}

const OF_PATTERN: Record<string, string> = {
  some: "map",
  has: "list",
  contains: "string",
  path: "string",
  number: "int",
};

function sortOf(value: Frame | Pattern): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "list";
  if (isTagged(value)) return OF_PATTERN[value.$telo] ?? value.$telo.replace("google.protobuf.", "").toLowerCase();
  return { number: "double", object: "map" }[typeof value as string] ?? typeof value;
}
