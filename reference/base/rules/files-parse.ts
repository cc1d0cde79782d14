import type { Rule } from "../../rule.ts";

/** Every file of a module is YAML, within the limits. Base language: documents. */
export const filesParse: Rule = {
  clauses: ["contract.base.documents"],
  code: "MANIFEST_PARSE_FAILED",
  twin: "ERR_MANIFEST_VALIDATION_FAILED",
  inImports: "in-place",
  of: "module",
  *check({ files }) {
    for (const file of files) {
      const { problem, ignored = [] } = file.parsed;
      for (const { offset, message } of ignored) {
        yield { place: { file, document: 0, path: [], offset }, message, code: "NOT_CHECKED", severity: "warning" };
      }
      if (problem === undefined) continue;
      const { offset, message, suggestion } = problem;
      yield { place: { file, document: 0, path: [], offset }, message, suggestion };
    }
  },
};
