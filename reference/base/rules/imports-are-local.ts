import type { Rule } from "../../rule.ts";

/** The reference fetches nothing, and says so of each remote library that no cache holds. */
export const importsAreLocal: Rule = {
  clauses: [],
  code: "NOT_CHECKED",
  severity: "warning",
  inImports: "at-import",
  of: "module",
  *check({ imports }) {
    for (const { alias, problem, resource } of imports.values()) {
      if (problem !== "remote") continue;
      const message = `the import '${alias}' is remote and not in the cache, so nothing is checked against it; \`telo install\` caches it`;
      yield { place: resource.place, message };
    }
  },
};
