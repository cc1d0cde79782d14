import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { PACKAGE_ROOT } from "../package.ts";
import type { Files } from "../protocol/index.ts";
import { UsageError } from "../usage-error.ts";
import { readCaseFile } from "./case-file.ts";
import { Documents } from "./documents.ts";
import { entriesOf, YAML, yamlIn } from "./folders.ts";
import { type Clause, SHIPPED_NAME, type Suite, type SuiteDocument } from "./suite.ts";
import { SuiteFile } from "./suite-file.ts";
import { validateClauseFile } from "./validators.ts";

export const SHIPPED = join(PACKAGE_ROOT, "cases");

/** The folder whose `clauses/` and `kit/` serve the cases at `path`. */
export function rootOf(path: string): string {
  const target = resolve(path);
  if (`${target}${sep}`.startsWith(`${SHIPPED}${sep}`)) return SHIPPED;
  return statSync(target, { throwIfNoEntry: false })?.isFile() ? dirname(target) : target;
}

/** Reads a folder of cases or one case file, or throws with every problem in it. What is `packed` spares reading the shipped files. */
export function readSuite(
  path: string = SHIPPED,
  packedClauses?: readonly Clause[],
  packedDocuments: readonly SuiteDocument[] = [],
): Suite {
  const target = resolve(path);
  const stats = statSync(target, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${path}: no such folder or file`);
  const root = rootOf(target);
  const isShipped = root === SHIPPED;
  const ownRoot = stats.isDirectory() ? target : dirname(target);
  // A report names no absolute path: that would tell where its reader's home is.
  const nameOf = (file: string): string => slashed(relative(file.startsWith(SHIPPED + sep) ? PACKAGE_ROOT : ".", file));

  const problems: string[] = [];
  const elsewhere: string[] = [];
  const clauses = new Map<string, Clause>();
  const documents = new Documents(isShipped ? [] : packedDocuments);
  const kit = { files: {} as Files, shipped: new Set<string>() };
  for (const folder of new Set([SHIPPED, root])) {
    const found = folder === ownRoot ? problems : elsewhere;
    if (packedClauses && folder !== root) for (const clause of packedClauses) clauses.set(clause.id, clause);
    else {
      for (const file of yamlIn(join(folder, "clauses")))
        readClauses(new SuiteFile(file, found), nameOf(file), clauses, documents);
      documents.readFingerprints(folder, found);
    }
    for (const file of yamlIn(join(folder, "kit"))) {
      const name = `kit/${basename(file)}`;
      kit.files[name] = new SuiteFile(file, found).text();
      kit.shipped[folder === SHIPPED ? "add" : "delete"](name);
    }
  }

  const prefixes = new Set<string>();
  const cases = (stats.isDirectory() ? caseFiles(target, root) : [target]).flatMap((path) => {
    const file = new SuiteFile(path, problems);
    const prefix = slashed(relative(root, path)).replace(YAML, "").normalize();
    if (prefixes.has(prefix)) file.report(0, `another file gives its cases the same ids, ${prefix}/…`);
    if (/\p{Cc}|#|: |^\s/u.test(prefix)) {
      file.report(0, 'the path starts each id, so it can hold no "#", ": ", control character or leading space');
    }
    prefixes.add(prefix);
    return readCaseFile(file, { prefix, name: nameOf(path), clauses, kit });
  });
  // A broken clause file outside the folder matters only when it may be why a clause is unknown.
  if (problems.some((problem) => problem.includes("unknown clause"))) problems.push(...elsewhere);
  if (problems.length > 0) throw new UsageError([...new Set(problems)].join("\n"));

  const digest = createHash("sha256");
  for (const { file, line, files, features, steps, ...content } of cases) digest.update(JSON.stringify(content));
  return {
    name: isShipped ? slashed(join(SHIPPED_NAME, relative(SHIPPED, target))) : basename(target).normalize(),
    digest: digest.digest("hex").slice(0, 16),
    shipped: isShipped,
    documents: documents.all(),
    clauses: [...clauses.values()],
    cases,
  };
}

function readClauses(file: SuiteFile, name: string, clauses: Map<string, Clause>, documents: Documents): void {
  const written = file.read(validateClauseFile);
  if (!written) return;
  const document = documents.declare(written, file, name);
  for (const [index, clause] of written.clauses.entries()) {
    const at = ["clauses", index];
    const earlier = clauses.get(clause.id);
    if (earlier) file.report(at, `the clause "${clause.id}" is already at ${earlier.file}:${earlier.line}`);
    if (clause.level === "reading" && !clause.why) file.report(at, 'a reading must say "why"');
    const place = { document, file: name, line: file.line(at) };
    clauses.set(clause.id, { codes: [], checklist: [], ...clause, summary: clause.summary.trim(), ...place });
  }
}

function caseFiles(folder: string, root: string): string[] {
  if (folder === join(root, "clauses") || folder === join(root, "kit")) return [];
  return entriesOf(folder).flatMap((path) => {
    if (YAML.test(path)) return [path];
    return existsSync(path) && statSync(path).isDirectory() ? caseFiles(path, root) : [];
  });
}

function slashed(path: string): string {
  return path.replaceAll(sep, "/");
}
