import type { Module } from "../manifest/index.ts";
import { hasContext } from "../meaning/index.ts";
import {
  categoryProblems,
  isSelection,
  type Message,
  type Problem,
  readMessage,
  type TextIdentity,
  type ValueSort,
  valueProblems,
} from "../message/index.ts";
import { linkSchema, type Schema, typesOf } from "../schema/index.ts";
import { cloneValue, getOwn, type Path, type Values } from "../values/index.ts";

/** A text as a controller receives it. */
export interface TextRecord {
  readonly text: unknown;
  readonly context: string | null;
  readonly lang: string;
  readonly computed: boolean;
}

export interface ReadText {
  /** Undefined where it does not parse. */
  readonly message: Message | undefined;
  readonly context: string | null;
  readonly problems: readonly Problem[];
}

/** The language of a module that declares none. */
const UNDETERMINED = "und";

/** Where the message of a text is, from the text. */
export function messagePath(text: unknown): Path {
  return hasContext(text) ? ["text"] : [];
}

function below(path: Path, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, path: [...path, ...problem.path] }));
}

export function readText(text: unknown, fragment: "Text" | "Message" = "Text"): ReadText {
  const parts = fragment === "Text" && hasContext(text) ? text : undefined;
  if (parts && (typeof parts.context !== "string" || parts.context === "")) {
    const message = "a text's context must be a string that is not empty";
    const problem = { code: "MESSAGE_SYNTAX_INVALID", message, path: ["context"], range: null };
    return { message: undefined, context: null, problems: [problem] };
  }
  const context = parts ? (parts.context as string) : null;
  const reading = readMessage(parts ? parts.text : text);
  if (reading.ok) return { message: reading.message, context, problems: [] };
  return { message: undefined, context, problems: below(parts ? ["text"] : [], reading.problems) };
}

/**
 * How a text's selections miss the language of the module that wrote it.
 * Clauses: texts.message.language-required, texts.message.plural-categories.
 */
export function languageProblems(text: unknown, message: Message, { name, lang }: Module): Problem[] {
  if (!isSelection(message)) return [];
  if (lang !== undefined) return below(messagePath(text), categoryProblems(message, lang));
  const reason = `the text selects a plural case, and its module '${name}' declares no lang:`;
  return [{ code: "MESSAGE_SOURCE_LANGUAGE_MISSING", message: reason, path: [], range: null }];
}

/** The sort of the values of a type: the best that they may turn out to be. */
export function sortOfType(type: Schema): ValueSort {
  const types = typesOf(type);
  if (types === undefined || types.size === 0) return "unknown";
  if (types.has("integer") || types.has("number")) return "number";
  return types.has("string") ? "string" : "unsupported";
}

/** A schema under `x-telo-text-values`. It names no shape, so it belongs to no module. */
export function declaredSchema(written: unknown): Schema {
  return linkSchema(written ?? {}).schema;
}

/** Clauses: texts.declared.only-those-names, texts.declared.selector-is-number, texts.declared.unannotated-free. */
export function declaredProblems(message: Message, declared: Values | undefined): Problem[] {
  if (declared === undefined) return [];
  const problems = valueProblems(message, (name) => {
    const written = getOwn(declared, name);
    const sort = written === undefined ? "absent" : sortOfType(declaredSchema(written));
    // Such a schema is the kind's mistake.
    return sort === "unsupported" ? "unknown" : sort;
  });
  return problems.map((one) => ({ ...one, path: [], message: `${one.message} (see its x-telo-text-values)` }));
}

/** Clauses: texts.record.shape. */
export function toRecord(text: unknown, lang: string | undefined, computed: boolean): TextRecord {
  const parts = hasContext(text) ? text : { text, context: null };
  const context = parts.context as string | null;
  return { text: cloneValue(parts.text), context, lang: lang ?? UNDETERMINED, computed };
}

/** An identity as a key of a map. */
export function identityKey({ source, context }: TextIdentity): string {
  return JSON.stringify([context, source]);
}
