import { type Import, LIMITS } from "../../manifest/index.ts";
import { ownTwin, type Rule } from "../../rule.ts";

const SOURCES = "a path that starts with ./ or ../, or an oci:// or https:// URL";
const PROBLEMS = {
  source: ["INVALID_IMPORT_SOURCE", `is no source: write ${SOURCES}`],
  missing: ["IMPORT_UNRESOLVED", "names no file, and no folder with a telo.yaml"],
  pin: ["IMPORT_UNRESOLVED", "does not match its pin, so either the pin or the cached copy has been changed"],
  conflict: ["MODULE_VERSION_CONFLICT", "cannot be loaded beside another major version of the same module"],
  cycle: ["IMPORT_UNRESOLVED", "closes an import cycle: it leads back to a module that is importing this one"],
  depth: ["IMPORT_UNRESOLVED", `lies more than ${LIMITS.importDepth} imports deep`],
  application: ["INVALID_IMPORT_TARGET", "is an application, which is run and never imported"],
  headless: ["INVALID_IMPORT_TARGET", "does not open with a Telo.Library document"],
} as const;

function problemOf({ problem, module }: Import): keyof typeof PROBLEMS | undefined {
  if (module === undefined) return problem === "remote" ? undefined : problem;
  return module.document.kind === undefined && !module.file.parsed.problem ? "headless" : undefined;
}

/** Each import names a library that can be read, and no library imports itself. Base language: `imports:`. */
export const importsResolve: Rule = {
  clauses: ["contract.base.imports"],
  code: "IMPORT_UNRESOLVED",
  twin: ownTwin,
  inImports: "in-place",
  of: "module",
  *check({ imports }) {
    for (const entry of imports.values()) {
      const problem = problemOf(entry);
      if (problem === undefined) continue;
      const [code, cause] = PROBLEMS[problem];
      const { source } = entry.resource.values;
      const message = `the import '${entry.alias}'${typeof source === "string" ? `, '${source}',` : ""} ${cause}`;
      yield { place: entry.resource.place, code, message: entry.detail ? `${message}: ${entry.detail}` : message };
    }
  },
};
