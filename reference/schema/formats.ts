import type { FormatDefinition } from "ajv";
import { derived, getOwn, onFirstUse } from "../values/index.ts";
import { isLanguageTag } from "./language-tag.ts";
import { type Matcher, matcherOf, tooCostly } from "./pattern.ts";

const library = onFirstUse<typeof import("ajv-formats/dist/formats.js")>("ajv-formats/dist/formats.js", () =>
  require("ajv-formats/dist/formats.js"),
);

/** What a `format` demands of a text or of a number. */
export interface Format {
  readonly ofText?: Matcher;
  readonly ofNumber?: (number: number) => boolean;
  /** Orders two texts of the format, where it can. */
  readonly compare?: (left: string, right: string) => number | undefined;
}

/** No format's expression is exponential, but that of `url` is quadratic. */
const formatMatcher = derived((regex: RegExp) => matcherOf(regex, 256));

/** The formats are those of ajv-formats, and Telo's own. Undefined for one that asserts nothing. */
export function formatNamed(name: string): Format | undefined {
  if (name === "language-tag") return { ofText: guarded(name, isLanguageTag) };
  const format = getOwn<unknown>(library().fullFormats, name);
  if (format instanceof RegExp) return { ofText: formatMatcher(format) };
  if (typeof format === "function") return { ofText: guarded(name, format as Matcher) };
  if (typeof format !== "object") return undefined;
  const { type, validate, compare } = format as FormatDefinition<never>;
  return { [type === "number" ? "ofNumber" : "ofText"]: validate, compare: compare as Format["compare"] };
}

/** A function's own expression runs out of stack on a text of many megabytes. */
function guarded(name: string, holds: Matcher): Matcher {
  return (text) => {
    try {
      return holds(text);
    } catch {
      throw tooCostly(`the format "${name}"`, text);
    }
  };
}
