import type { Path } from "../values/index.ts";
import { pluralRules } from "./libraries.ts";
import { foldTag, lookupLanguage } from "./lookup.ts";
import { isSelection, type Message, type Problem } from "./message.ts";
import type { Decimal } from "./numbers.ts";

export const CATEGORIES: readonly string[] = ["zero", "one", "two", "few", "many", "other"];

interface PluralRules {
  readonly cardinals: readonly string[];
  getPlural(digits: string): string;
}

const ONLY_OTHER: PluralRules = { cardinals: ["other"], getPlural: () => "other" };
/** No rule looks further than the millions, and the rules compute in doubles. */
const TELLING_DIGITS = 9;

// The library answers in English for a tag that it does not know, so it is asked only about those that it does.
function pluralRulesOf(lang: string): PluralRules {
  const MessageFormat = pluralRules();
  // European Portuguese alone has rules apart from those of its language.
  const tag = lookupLanguage(lang, ["pt-PT"]) ?? foldTag(lang).split("-")[0] ?? "";
  if (!/^[a-z]{2,3}(-PT)?$/.test(tag) || MessageFormat.supportedLocalesOf(tag).length === 0) return ONLY_OTHER;
  return new MessageFormat(tag).resolvedOptions().plurals[0] as PluralRules;
}

/** The cardinal categories of a language. One that CLDR does not know has only `other`. */
export function pluralCategories(lang: string): readonly string[] {
  return pluralRulesOf(lang).cardinals;
}

export function pluralCategory(lang: string, { whole, fraction }: Decimal): string {
  const telling = whole.length > TELLING_DIGITS ? `1${whole.slice(-TELLING_DIGITS)}` : whole;
  return pluralRulesOf(lang).getPlural(fraction === "" ? telling : `${telling}.${fraction}`);
}

/**
 * A problem at each case that names a category which the language lacks.
 * Clauses: texts.message.plural-categories, texts.message.language-details.
 */
export function categoryProblems(message: Message, lang: string, above: Path = []): Problem[] {
  if (!isSelection(message)) return [];
  const known = pluralCategories(lang);
  return Object.entries(message.cases).flatMap(([key, branch]) => {
    const path = [...above, "cases", key];
    const below = categoryProblems(branch, lang, path);
    if (key.startsWith("=") || known.includes(key)) return below;
    const reason = `'${lang}' has no plural category '${key}': it has ${known.join(", ")}`;
    return [{ code: "MESSAGE_PLURAL_CATEGORY_INVALID", message: reason, path, range: null }, ...below];
  });
}
