import type { Rule } from "../../rule.ts";

/** The reference reads only local libraries, and says so of each other one. */
export const importsAreLocal: Rule = {
  clauses: [],
  code: "NOT_CHECKED",
  severity: "warning",
  inImports: "at-import",
  of: "module",
  *check({ imports }) {
    for (const { alias, problem, resource } of imports.values()) {
      if (problem !== "remote") continue;
      const message = `the import '${alias}' is remote and was not fetched, so what uses it is not checked against it`;
      yield { place: resource.place, message };
    }
  },
};
