// A baseline knows a failure by its signature, which must be the same in every run and on every machine.
import { createHash } from "node:crypto";

const MAX_SIGNATURE = 160;
/** A shorter text gives nothing away. */
const MIN_HASHED = 4;
/** Wide enough for a long run, and for a clock that is read in another zone. */
const DAY_MS = 86_400_000;

/** A UUID, and a trace's or a span's id. */
const RANDOM_ID = /\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{32}|(?<=")[\da-f]{16}(?="))\b/gi;
const DATE_TIME = /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)?/g;
/** Seconds since 1970, or their thousandths, millionths or billionths. */
const EPOCH = /(?<![\w.])(\d{10})(?:\d{3}){0,3}(?:\.\d+)?(?![\w.])/g;

/** Any text that `known`, the case, does not hold is replaced by its hash. The result is one short line without `#`. */
export function stableSignature(signature: string, known: string): string {
  const hash = (text: string): string => `~${createHash("sha256").update(text).digest("hex").slice(0, 8)}`;
  const line = withoutPassingValues(signature, known)
    .replace(/"([^"\\]*(?:\\.[^"\\]*)*)"/g, (literal, text: string) =>
      text.length < MIN_HASHED || /^<(id|now)>$/.test(text) || known.includes(text) ? literal : hash(text),
    )
    .replace(/[^ -~]|#/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .replace(/ +/g, " ")
    .trim();
  return line.length > MAX_SIGNATURE ? `${line.slice(0, MAX_SIGNATURE - 10).trim()} ${hash(line)}` : line;
}

/** What a runtime draws at random or reads off the clock is another in the next run, of the same failure. */
function withoutPassingValues(signature: string, known: string): string {
  const now = (text: string, milliseconds: number): string =>
    Math.abs(milliseconds - Date.now()) < DAY_MS && !known.includes(text) ? "<now>" : text;
  return signature
    .replace(DATE_TIME, (text) => now(text, Date.parse(text)))
    .replace(EPOCH, (text, seconds: string) => now(text, Number(seconds) * 1000))
    .replace(RANDOM_ID, (text) => (known.includes(text) ? text : "<id>"));
}
