import type { Rule } from "../../rule.ts";
import { ownNodes } from "../../schema/index.ts";

/** `x-telo-sensitive` protects a contract's payloads, so in a kind's configuration it would only mislead. */
export const sensitiveMarksAreReached: Rule = {
  clauses: ["contract.dispatch.sensitive-placement"],
  code: "SENSITIVE_ANNOTATION_MISPLACED",
  of: "kind",
  *check(kind) {
    for (const [node, path] of kind.form === "need-type" ? [] : ownNodes(kind.ownSchema.schema)) {
      const message = "x-telo-sensitive is read in a contract, and hides nothing in a kind's schema";
      if ("x-telo-sensitive" in node) yield { place: kind.at("schema", ...path, "x-telo-sensitive"), message };
    }
  },
};
