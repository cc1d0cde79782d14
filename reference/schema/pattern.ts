import { derived, onFirstUse, PastLimit } from "../values/index.ts";
import { automatonOf } from "./automaton.ts";
import type { Schema } from "./schema.ts";

/** Whether a pattern is found anywhere in a text. */
export type Matcher = (text: string) => boolean;

/** How many steps JavaScript's own engine may be risked on, with no clock beside it. */
const MOST_BACKTRACKING = 10_000_000;
const MOST_MILLISECONDS = 1000;

const vm = onFirstUse<typeof import("node:vm")>("node:vm", () => require("node:vm"));

/**
 * A regular expression that cannot hang. JavaScript's engine backtracks, so it is given only the texts that are too
 * short for that to matter. An automaton reads the others once through, and what none can read runs against the clock.
 * Clauses: contract.ports.patterns.
 */
export function matcherOf(regex: RegExp, safeLength = safeLengthFor(regex.source)): Matcher {
  let automaton: ((text: string) => boolean | undefined) | undefined;
  return (text) => {
    if (text.length <= safeLength) return regex.test(text);
    automaton ??= automatonOf(regex);
    return automaton(text) ?? againstTheClock(regex, text);
  };
}

/** The entries of a node's `patternProperties`. */
export const patternsOf = derived(({ patternProperties = {} }: Schema) =>
  Object.entries(patternProperties).map(([source, schema]) => ({
    matches: matcherOf(new RegExp(source, "u")),
    schema,
  })),
);

/** A class, an escape that is no backreference, or the mark that opens a special group. */
const ATOM = /\[(?:\\.|[^\]\\])*\]|\\[pPu]\{[^}]*\}|\\[^1-9k]|\(\?/gs;

/** The longest text on which every way of matching, added up, stays within the steps allowed. */
function safeLengthFor(source: string): number {
  const outline = source.replace(ATOM, "a");
  if (source.length > 1000 || /\)[*+{]/.test(outline)) return -1;
  const count = (token: RegExp): number => outline.match(token)?.length ?? 0;
  const exact = [...outline.matchAll(/\{(\d+)\}/g)].reduce((sum, [, times]) => sum + Number(times), outline.length);
  // Each choice doubles the ways. The start, each open repetition and each backreference multiply them by the length.
  return (MOST_BACKTRACKING / exact / 2 ** count(/[|?]/g)) ** (1 / (1 + count(/[*+\\]|,\d*\}/g))) - 1;
}

const clockOf = derived((regex: RegExp) => ({
  script: new (vm().Script)("regex.test(text)"),
  context: vm().createContext({ regex }),
}));

function againstTheClock(regex: RegExp, text: string): boolean {
  const { script, context } = clockOf(regex);
  try {
    return script.runInContext(Object.assign(context, { text }), { timeout: MOST_MILLISECONDS });
  } catch {
    throw tooCostly(`the pattern "${regex.source}"`, text);
  } finally {
    context.text = undefined;
  }
}

/** It is thrown, since a mere failure would turn into a pass under `not`. */
export function tooCostly(what: string, text: string): PastLimit {
  const message = `matching a text of ${text.length} characters against ${what} takes too much backtracking`;
  return new PastLimit("ERR_PATTERN_TOO_COSTLY", message);
}
