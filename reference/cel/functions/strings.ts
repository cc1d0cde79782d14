import type { RE2JS } from "re2js";
import type { Compilations } from "./compilations.ts";
import type { Definitions } from "./signature.ts";

function extractAll(this: Compilations, text: string, pattern: string, flags?: string): string[] {
  const matcher = this.regex(pattern, flags).matcher(text);
  const found: string[] = [];
  while (matcher.find()) found.push(matcher.group() ?? "");
  return found;
}

/** The first match and then its groups; nothing without a match. */
function firstMatch(regex: RE2JS, text: string): string[] {
  const matcher = regex.matcher(text);
  return matcher.find()
    ? Array.from({ length: matcher.groupCount() + 1 }, (_, group) => matcher.group(group) ?? "")
    : [];
}

export const STRINGS: Definitions = {
  "lower(string): string": (text: string) => text.toLowerCase(),
  "upper(string): string": (text: string) => text.toUpperCase(),
  "trim(string): string": (text: string) => text.trim(),
  "replace(string, string, string): string": (text: string, part: string, replacement: string) =>
    text.split(part).join(replacement),
  "split(string, string): list<string>": (text: string, separator: string) => text.split(separator),
  "trimPrefix(string, string): string": (text: string, prefix: string) =>
    text.startsWith(prefix) ? text.slice(prefix.length) : text,
  "trimSuffix(string, string): string": (text: string, suffix: string) =>
    text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text,
  "regexReplace(string, string, string, string?): string"(text: string, pattern: string, by: string, flags?: string) {
    return this.regex(pattern, flags).matcher(text).replaceAll(by);
  },
  "regexExtract(string, string, string?): string"(text: string, pattern: string, flags?: string) {
    return firstMatch(this.regex(pattern, flags), text)[0] ?? "";
  },
  "regexExtractAll(string, string, string?): list<string>": extractAll,
  "regexGroups(string, string, string?): list<string>"(text: string, pattern: string, flags?: string) {
    return firstMatch(this.regex(pattern, flags), text).slice(1);
  },
};
