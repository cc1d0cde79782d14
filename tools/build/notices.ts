import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../harness/package.ts";

export const NOTICES = "THIRD-PARTY-NOTICES.txt";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const COPYRIGHT_HEADER = /^\/\/ Copyright.*\n(\/\/.*\n)*/m;

const read = (...path: string[]): string => readFileSync(join(PACKAGE_ROOT, ...path), "utf8").trim();

/** The licence texts of all that these bundled files come from. */
export function noticesOf(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
  const packages = new Set([...folders].map((folder) => noticeOf(folder, inputs)));
  return [
    "The files in this folder hold code and data from the sources below, each under its own licence.",
    ...[...packages].sort(),
    `Unicode CLDR, for the symbols of numbers\n\n${read("reference/message/number-symbols.LICENSE")}`,
    `The Apache License 2.0, to which some of the above refer\n\n${read("node_modules/typescript/LICENSE.txt")}\n`,
  ].join(`\n\n${"-".repeat(80)}\n\n`);
}

function noticeOf(folder: string, inputs: readonly string[]): string {
  const { name, version, license } = JSON.parse(read(folder, "package.json"));
  const files = readdirSync(join(PACKAGE_ROOT, folder)).filter((file) => LICENCE_FILE.test(file));
  // Some packages state their licence only at the head of each source file.
  const texts =
    files.length > 0
      ? files.map((file) => read(folder, file))
      : inputs.flatMap((input) => (input.startsWith(`${folder}/`) && COPYRIGHT_HEADER.exec(read(input))?.[0]) || []);
  if (texts.length === 0) throw new Error(`${name} is bundled, but its licence text cannot be found`);
  return [`${name} ${version} (${license})`, ...new Set(texts)].join("\n\n");
}
