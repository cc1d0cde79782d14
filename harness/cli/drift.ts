import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inert } from "../../reporters/index.ts";
import { PACKAGE_ROOT } from "../package.ts";
import {
  accept,
  type Copy,
  checkoutFor,
  fingerprintPath,
  formatFingerprints,
  hasDrifted,
  readCopy,
  readFingerprints,
  review,
  reviewText,
} from "../spec-map/index.ts";
import { writing } from "../staged-file.ts";
import { loadSuite } from "../suite/index.ts";
import { UsageError } from "../usage-error.ts";

interface DriftOptions {
  list?: boolean;
  accept?: boolean;
  json?: boolean;
}

export async function drift(files: string[], options: DriftOptions): Promise<number> {
  const documents = readFingerprints(PACKAGE_ROOT);
  const copies = files.map((file) => readCopy(file, documents));
  const suite = await loadSuite();
  const reviews = copies.map((copy) => review(copy, suite, options.list === true));
  const written = options.accept ? store(copies) : [];
  const drifted = reviews.some(hasDrifted);
  const advice = options.accept
    ? written.map((file) => `Wrote ${file}. Settle each entry marked \`review\`, then run \`map\`.\n`).join("")
    : "Review these clauses and cases, then run this again with --accept.\n";
  process.stdout.write(
    options.json
      ? `${inert(JSON.stringify({ drifted, documents: reviews }, undefined, 2))}\n`
      : `${reviews.map((each) => reviewText(each, suite)).join("")}${drifted ? advice : ""}`,
  );
  return drifted && !options.accept ? 1 : 0;
}

/** Gives the files that it wrote. */
function store(copies: readonly Copy[]): string[] {
  const root = checkoutFor("drift --accept");
  for (const { file, stored } of copies) {
    const first = copies.find((copy) => copy.stored === stored)?.file;
    if (first !== file) throw new UsageError(`${first} and ${file} are copies of the same document; accept one`);
  }
  return copies
    .filter(({ matches }) => matches.some(({ change }) => change !== "same"))
    .map(({ stored, matches }) => {
      const file = fingerprintPath(stored.document);
      writing(file, () => writeFileSync(join(root, file), formatFingerprints(accept(stored, matches))));
      return file;
    });
}
