// Under a kind that no cache holds, no schema says what a field is. These forms say it by themselves.
import { nearest } from "../cel/index.ts";
import { isRecord, recordOf, textOf } from "../values/index.ts";
import type { Module } from "./module.ts";

/** A mapping whose `kind` starts with a name of its module, or with a misspelling of one. */
export function looksDeclared(value: unknown, { names }: Module): boolean {
  const [, prefix] = /^([A-Z]\w*)\.\w+$/.exec(textOf(recordOf(value).kind) ?? "") ?? [];
  return prefix !== undefined && (names.has(prefix) || nearest(prefix, names) !== undefined);
}

/** A list of declarations that each have a name. */
export function looksLikeScope(value: unknown): boolean {
  const isNamed = (entry: unknown): boolean => isRecord(entry) && "kind" in entry && "name" in recordOf(entry.metadata);
  return Array.isArray(value) && value.length > 0 && value.every(isNamed);
}

const STEP_VERBS = ["invoke", "value", "if", "while", "switch", "try", "throw"];

/** A list under the key `steps` that is written in the grammar of steps. */
export function looksLikeSteps(key: unknown, value: unknown): boolean {
  const isStep = (item: unknown): boolean => isRecord(item) && STEP_VERBS.some((verb) => verb in item);
  return key === "steps" && Array.isArray(value) && value.every(isStep);
}
