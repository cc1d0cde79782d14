// Rewrites the reference's number symbols from `cldr-numbers-full`, with `cldr-core` beside it: start.mjs number-symbols FOLDER
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../harness/package.ts";
import { foldTag, type Symbols, symbolChain } from "../../reference/message/index.ts";

const [folder = "."] = process.argv.slice(2);

function readSymbols(tag: string): Symbols {
  const { numbers } = JSON.parse(readFileSync(join(folder, "main", tag, "numbers.json"), "utf8")).main[tag];
  const system: string = numbers.defaultNumberingSystem;
  const { decimal, group, minusSign } = numbers[`symbols-numberSystem-${system}`];
  const pattern: string = numbers[`decimalFormats-numberSystem-${system}`].standard;
  const sizes = /^#((?:,[#0]+)+)\.###$/.exec(pattern)?.[1]?.split(",").slice(1);
  if (sizes === undefined) throw new Error(`${tag} has the pattern ${pattern}, which the table cannot state`);
  const digit = new Intl.NumberFormat("en", { numberingSystem: system });
  return {
    digits: Array.from({ length: 10 }, (_, value) => digit.format(value)).join(""),
    decimal,
    group,
    minus: minusSign,
    groups: sizes.map((size) => size.length).reverse(),
    minimumGroupingDigits: Number(numbers.minimumGroupingDigits),
  };
}

const byTag = new Map(readdirSync(join(folder, "main")).map((tag) => [foldTag(tag), JSON.stringify(readSymbols(tag))]));
const supplement = <Table>(name: string): Table =>
  JSON.parse(readFileSync(join(folder, "../cldr-core/supplemental", `${name}.json`), "utf8")).supplemental[name];
const likely = supplement<Record<string, string>>("likelySubtags");
const languages = [...byTag.keys()].filter((tag) => !tag.includes("-") && likely[tag]);
const usualScripts = new Set(languages.map((tag) => foldTag(`${tag}-${likely[tag]?.split("-")[1]}`)));
// A tag with no data of its own may still have a parent that truncation would not find.
for (const [tag, parent] of Object.entries(
  supplement<{ parentLocale: Record<string, string> }>("parentLocales").parentLocale,
)) {
  if (!byTag.has(foldTag(tag))) byTag.set(foldTag(tag), byTag.get(foldTag(parent)) as string);
}
const tagsOf = new Map<string, string[]>();
for (const [tag, symbols] of byTag) {
  // A tag is listed only where lookup would otherwise give it other symbols.
  const parent = symbolChain(tag, usualScripts).find((one) => one !== tag && byTag.has(one));
  if (byTag.get(parent ?? "") !== symbols) tagsOf.set(symbols, [...(tagsOf.get(symbols) ?? []), tag]);
}
const { version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const rows = [...tagsOf].map(([symbols, tags]) => JSON.stringify({ tags: tags.join(" "), ...JSON.parse(symbols) }));
const visible = rows
  .join(",\n")
  .replace(/[\p{Cf}\u00a0\u202f]/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
writeFileSync(
  join(PACKAGE_ROOT, "reference/message/number-symbols.json"),
  `{"source":"Unicode CLDR ${version}, under the Unicode License v3","usualScripts":"${[...usualScripts].join(" ")}","symbols":[\n${visible}\n]}\n`,
);
