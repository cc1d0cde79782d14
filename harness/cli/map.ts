import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { counted, inert } from "../../reporters/index.ts";
import {
  checkoutFor,
  fingerprintPath,
  holesIn,
  joinMap,
  pagesOf,
  readCitations,
  type SpecMap,
  staleness,
  writePages,
} from "../spec-map/index.ts";
import { loadSuite } from "../suite/index.ts";
import { readSuite, rootOf, SHIPPED } from "../suite/load.ts";
import { UsageError } from "../usage-error.ts";

export async function map({ check, cases }: { check?: boolean; cases?: string }): Promise<number> {
  const folder = cases === undefined || rootOf(cases) === SHIPPED ? undefined : cases;
  const root = folder === undefined ? checkoutFor("map") : rootOf(folder);
  let joined: SpecMap;
  try {
    // From the files, as the bundle's ready-made suite may be older than they are.
    joined = folder === undefined ? joinMap(readSuite(), readCitations(root)) : await mapOfFolder(folder);
  } catch (error) {
    // A case with no known clause stops a run, but here it is one more hole.
    const lines = error instanceof UsageError ? error.message.split("\n") : [];
    if (lines.length > 0 && lines.every((line) => line.includes("unknown clause"))) return conclude(lines, "");
    throw error;
  }
  const pages = pagesOf(joined);
  if (!check) writePages(root, pages);
  const { sentences, clauses, suite, own } = joined;
  const size = `${counted(sentences.length, "sentence")}, ${counted(clauses.length, "clause")}, ${counted(suite.cases.length, "case")}`;
  const names = [...pages.keys()].map((name) => join(own?.folder ?? "", name));
  const state = check ? `${names.length > 1 ? "are" : "is"} up to date` : "written";
  const command = own ? `telo-conform map --cases ${folder}` : "npm start -- map";
  return conclude([...holesIn(joined), ...staleness(root, pages, command)], `${names.join(" and ")} ${state}: ${size}`);
}

async function mapOfFolder(path: string): Promise<SpecMap> {
  const [suite, shipped] = [await loadSuite(path), await loadSuite()];
  const folder = relative(".", rootOf(path)) || ".";
  const names = suite.documents.map(({ document }) => document);
  const fingerprinted = new Set(names.filter((name) => existsSync(join(folder, fingerprintPath(name)))));
  return joinMap(suite, [], { folder, fingerprinted, shipped });
}

function conclude(problems: readonly string[], outcome: string): number {
  const last = problems.length > 0 ? `FAILED: ${counted(problems.length, "problem")} in the map` : `OK: ${outcome}`;
  process.stdout.write(inert(`${[...problems, last].join("\n")}\n`));
  return problems.length > 0 ? 1 : 0;
}
