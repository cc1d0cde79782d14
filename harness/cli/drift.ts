import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { inert } from "../../reporters/index.ts";
import {
  accept,
  type Copy,
  checkoutFor,
  checkSections,
  fingerprintPath,
  formatFingerprints,
  hasDrifted,
  readCopy,
  refuseTwins,
  review,
  reviewText,
} from "../spec-map/index.ts";
import { stage } from "../staged-file.ts";
import { Documents, nameFault } from "../suite/documents.ts";
import { loadSuite, type Suite } from "../suite/index.ts";
import { rootOf, SHIPPED } from "../suite/load.ts";
import { UsageError } from "../usage-error.ts";

interface DriftOptions {
  cases?: string;
  document?: string;
  section?: string[];
  list?: boolean;
  accept?: boolean;
  json?: boolean;
}

export async function drift(files: string[], options: DriftOptions): Promise<number> {
  const { cases, section: sections = [], list = false } = options;
  const name = options.document?.normalize();
  if (name !== undefined && nameFault(name)) throw new UsageError(`--document ${name}: ${nameFault(name)}`);
  if (name !== undefined && files.length > 1) throw new UsageError("--document names one document; give one file");
  if (options.accept && sections.length > 0)
    throw new UsageError("--accept stores a whole document; leave out --section");
  const root = rootOf(cases ?? SHIPPED);
  // The fingerprints of a new document may be the first thing in its folder.
  const suite = await loadSuite(name !== undefined && !existsSync(root) ? undefined : cases);
  const documents = storedNow(suite, root);
  const copies = files.map((file) => readCopy(file, documents, name));
  checkSections(sections, copies);
  const reviews = copies.map((copy) => review(copy, suite, { list, sections }));
  const advice = options.accept
    ? store(copies, root).join("")
    : "Review these clauses and cases. Then, in a checkout or with --cases DIR, run this again with --accept.\n";
  const drifted = reviews.some(hasDrifted);
  process.stdout.write(
    options.json
      ? `${inert(JSON.stringify({ drifted, documents: reviews }, undefined, 2))}\n`
      : `${reviews.map((each) => reviewText(each, suite)).join("")}${drifted ? inert(advice) : ""}`,
  );
  return drifted && !options.accept ? 1 : 0;
}

/** From the files, as the bundle's ready-made suite may be older than they are. */
function storedNow(suite: Suite, root: string): Suite["documents"] {
  const problems: string[] = [];
  const documents = new Documents(suite.documents);
  for (const folder of new Set([SHIPPED, root])) documents.readFingerprints(folder, problems);
  if (problems.length > 0) throw new UsageError(problems.join("\n"));
  return documents.all();
}

/** Gives a line for each file that it wrote. */
function store(copies: readonly Copy[], root: string): string[] {
  if (root === SHIPPED) checkoutFor("drift --accept");
  refuseTwins(copies);
  return copies
    .filter(({ matches }) => matches.some(({ change }) => change !== "same"))
    .map(({ stored, matches }) => {
      const file = relative(".", join(root, fingerprintPath(stored.document)));
      stage(file, formatFingerprints(accept(stored, matches), root === SHIPPED))();
      const next =
        stored.sentences.length > 0 ? "Settle each entry marked `review`" : "Give each entry `clauses` or an `aside`";
      return `Wrote ${file}. ${next}, then run \`map\`.\n`;
    });
}
