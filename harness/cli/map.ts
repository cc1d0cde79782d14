import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { counted, inert } from "../../reporters/index.ts";
import {
  checkoutFor,
  holesIn,
  joinMap,
  pagesOf,
  readCitations,
  readFingerprints,
  staleness,
} from "../spec-map/index.ts";
import { writing } from "../staged-file.ts";
import type { Suite } from "../suite/index.ts";
import { readSuite } from "../suite/load.ts";
import { UsageError } from "../usage-error.ts";

export async function map({ check }: { check?: boolean }): Promise<number> {
  const root = checkoutFor("map");
  let suite: Suite;
  try {
    // From the files, as the bundle's ready-made suite may be older than they are.
    suite = readSuite();
  } catch (error) {
    // A case with no known clause stops a run, but here it is one more hole.
    const lines = error instanceof UsageError ? error.message.split("\n") : [];
    if (lines.length > 0 && lines.every((line) => line.includes("unknown clause"))) return conclude(lines, "");
    throw error;
  }
  const joined = joinMap(suite, readFingerprints(root), readCitations(root));
  const pages = pagesOf(joined);
  if (!check) for (const [name, text] of pages) writing(name, () => writeFileSync(join(root, name), text));
  const size = `${counted(joined.sentences.length, "sentence")}, ${counted(suite.clauses.length, "clause")}, ${counted(suite.cases.length, "case")}`;
  const outcome = `${[...pages.keys()].join(" and ")} ${check ? "are up to date" : "written"}: ${size}`;
  return conclude([...holesIn(joined), ...staleness(root, pages)], outcome);
}

function conclude(problems: readonly string[], outcome: string): number {
  const last = problems.length > 0 ? `FAILED: ${counted(problems.length, "problem")} in the map` : `OK: ${outcome}`;
  process.stdout.write(inert(`${[...problems, last].join("\n")}\n`));
  return problems.length > 0 ? 1 : 0;
}
