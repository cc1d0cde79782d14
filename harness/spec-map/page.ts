// What the two generated pages share.
import { posix } from "node:path";
import { groupBy } from "../../reporters/outline.ts";
import type { Case } from "../suite/index.ts";

export const GENERATED = "<!-- Written by `telo-conform map`. Edit the clauses, cases or fingerprints instead. -->";

/** Our own prose, in which backticks are meant and no other markup is. */
export function prose(text: string): string {
  return text
    .trim()
    .replace(/\s+/g, " ")
    .replace(/`[^`]*`|[<*~$[\\]|(?<!\w)_/g, (found) => (found.length > 1 ? found : `\\${found}`));
}

export function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const row = (cells: readonly (string | number)[]): string =>
    `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  return [row(header), `|${"---|".repeat(header.length)}`, ...rows.map(row)].join("\n");
}

export function headingLink(title: string): string {
  return `[${prose(title)}](#${title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-")})`;
}

/** A link to a file, from a page in the folder `from`. */
export function fileLink(file: string, from = "."): string {
  const path = posix.relative(from, file);
  const name = path.replace(/^(?:\.\.\/)*(?:cases|reference)\/|\.\w+$/g, "");
  return `[${prose(name)}](${encodeURI(path).replace(/[()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)})`;
}

/** The files that hold these cases, with how many each has. */
export function caseLinks(cases: readonly Case[], from = "."): string[] {
  return [...groupBy(cases, ({ file }) => file)].map(([file, group]) => `${fileLink(file, from)} (${group.length})`);
}

export function page(blocks: readonly string[]): string {
  return `${[GENERATED, ...blocks.filter(Boolean)].join("\n\n")}\n`;
}
