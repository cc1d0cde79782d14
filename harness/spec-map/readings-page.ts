import { outline } from "../../reporters/outline.ts";
import { counted } from "../../reporters/text.ts";
import { caseLinks, headingLink, page, prose, table } from "./page.ts";
import type { MappedClause, SpecMap } from "./spec-map.ts";

export function readingsPage({ clauses, suite, own }: SpecMap): string {
  const links = own ? { folder: own.folder, map: "SPEC_MAP.md" } : { folder: "docs", map: "../SPEC_MAP.md" };
  const readings = clauses.filter(({ level }) => level === "reading");
  const documents = outline(readings, suite.documents);
  return page([
    "# Readings",
    `The ${counted(readings.length, "place")} where Telo's documents are open or pull two ways, with how this suite reads each and why.
A sentence in the spec would settle any of them. Until then the reference follows the reading, and a runtime that
differs gets an \`advisory\`, which does not gate. The [spec map](${links.map}) has the rules.`,
    table(
      ["Document", "Readings"],
      documents.map(({ title, sections }) => [headingLink(title), sections.flatMap(({ items }) => items).length]),
    ),
    ...documents.flatMap(({ title, sections }) => [
      `## ${prose(title)}`,
      ...sections.flatMap(({ name, items }) => [`### ${prose(name)}`, ...items.map((item) => reading(item, links))]),
    ]),
  ]);
}

function reading(
  { id, summary, why = "", codes, cases }: MappedClause,
  links: { folder: string; map: string },
): string {
  return [
    `**[${id}](${links.map}#${id})**`,
    "",
    `- **Our reading:** ${prose(summary)}`,
    `- **Why:** ${prose(why)}`,
    ...(codes.length > 0 ? [`- **Codes:** ${codes.map((code) => `\`${code}\``).join(", ")}`] : []),
    `- **Cases:** ${caseLinks(cases, links.folder).join(", ")}`,
  ].join("\n");
}
