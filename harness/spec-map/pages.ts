import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writing } from "../staged-file.ts";
import { filesLinkedFrom, mapPage } from "./map-page.ts";
import { GENERATED } from "./page.ts";
import { readingsPage } from "./readings-page.ts";
import type { SpecMap } from "./spec-map.ts";

const MAP_PAGE = "SPEC_MAP.md";

/** The generated pages, by their path in the checkout or in the folder of cases. */
export function pagesOf(map: SpecMap): Map<string, string> {
  const pages = new Map([[MAP_PAGE, mapPage(map)]]);
  if (!map.own) return pages.set("docs/readings.md", readingsPage(map));
  return map.clauses.some(({ level }) => level === "reading") ? pages.set("readings.md", readingsPage(map)) : pages;
}

/** Git may check a page out with CRLF. */
function written(file: string): string {
  return existsSync(file) ? readFileSync(file, "utf8").replaceAll("\r\n", "\n") : "";
}

export function writePages(root: string, pages: ReadonlyMap<string, string>): void {
  for (const [name, text] of pages) {
    const file = join(root, name);
    writing(file, () => {
      if (written(file) !== "" && !written(file).includes(GENERATED))
        throw new Error("`map` did not write it; move it away");
      writeFileSync(file, text);
    });
  }
}

/** How the pages under `root` differ from these, which `command` writes. */
export function staleness(root: string, pages: ReadonlyMap<string, string>, command: string): string[] {
  return [
    ...filesLinkedFrom(written(join(root, MAP_PAGE)))
      .filter((file) => !existsSync(join(root, file)))
      .map((file) => `${MAP_PAGE} cites ${file}, which is gone`),
    ...[...pages]
      .filter(([name, text]) => written(join(root, name)) !== text)
      .map(([name]) => `${name} is stale; write it again with \`${command}\``),
  ];
}
