import type { Model } from "messageformat";
import { messageParser } from "./libraries.ts";
import { isName, type Pattern, type Range } from "./message.ts";

export interface Unreadable {
  readonly reason: string;
  readonly range: Range | null;
}

const SPECIAL = /[{}\\\0\p{Surrogate}]/u;
/**
 * What the parser would take, or mend, and the profile does not: some escapes, two kinds of character, a name with the
 * Kelvin sign, which it normalizes to K, and a second bidi mark before a name. Every escape is matched, so that `\\|` is
 * not misread.
 */
const SUSPECT = /\\.?|[\0\p{Surrogate}]|\{[^{}\\]*(\u212a|\$\p{Bidi_Control}{2})/gsu;
const ESCAPES: readonly string[] = ["\\{", "\\}", "\\\\"];
const QUOTE = "{{".length;
const FORM = "a placeholder is written {$name}, and a brace that is plain text as \\{ or \\}";
const NAME = "a placeholder's name must be a CEL identifier";

function reasonAgainst(suspect: string): string {
  if (suspect.startsWith("\\")) return "the only escapes are \\{, \\} and \\\\";
  return suspect.startsWith("{") ? NAME : "it holds U+0000 or half of a surrogate pair";
}

/**
 * Reads a pattern as MessageFormat 2, and refuses what Telo's profile lacks.
 * Clauses: texts.message.pattern-profile, texts.message.pattern-details.
 */
export function readPattern(source: string): Pattern | Unreadable {
  if (!SPECIAL.test(source)) return source === "" ? [] : [source];
  for (const { 0: found, index: start } of source.matchAll(SUSPECT)) {
    if (!ESCAPES.includes(found)) return { reason: reasonAgainst(found), range: { start, end: start + found.length } };
  }

  let parsed: Model.Pattern;
  try {
    // Quoted, a leading dot is plain text and opens no declaration.
    parsed = (messageParser().parseMessage(`{{${source}}}`) as Model.PatternMessage).pattern;
  } catch (error) {
    const start = Math.min(Math.max((error as Range).start - QUOTE, 0), source.length - 1);
    return { reason: FORM, range: { start, end: start + 1 } };
  }

  const pattern: Pattern[number][] = [];
  for (const part of parsed) {
    const placeholder = typeof part === "string" ? undefined : bareVariable(part);
    if (typeof part === "string") pattern.push(part);
    else if (isName(placeholder)) pattern.push({ placeholder });
    else {
      const reason = placeholder === undefined ? FORM : NAME;
      return { reason, range: null };
    }
  }
  return pattern;
}

function bareVariable(part: Model.Expression | Model.Markup): string | undefined {
  const isBare = part.type === "expression" && part.functionRef === undefined && part.attributes === undefined;
  return isBare && part.arg?.type === "variable" ? part.arg.name : undefined;
}

/** The canonical spelling: no padding, and only the escapes that are needed. */
export function writePattern(pattern: Pattern): string {
  return pattern
    .map((part) => (typeof part === "string" ? part.replace(/[{}\\]/g, "\\$&") : `{$${part.placeholder}}`))
    .join("");
}
