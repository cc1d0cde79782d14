import type { Rule } from "../../rule.ts";
import { recordOf } from "../../values/index.ts";
import { AMBIENT_CODES } from "../throws.ts";

/** The runtime raises the ambient codes for every kind, so none declares them (§5.2). */
export const throwsOmitsAmbientCodes: Rule = {
  clauses: ["contract.ambient.not-declarable", "contract.ambient.declared-static"],
  code: "THROWS_DECLARES_AMBIENT_CODE",
  twin: "ERR_THROWS_DECLARES_AMBIENT_CODE",
  of: "kind",
  *check(kind) {
    for (const code of Object.keys(recordOf(recordOf(kind.document.throws).codes))) {
      const message = `${code} is raised by the runtime for every kind, so ${kind.name} may not declare it`;
      if (AMBIENT_CODES.has(code)) yield { place: kind.at("throws", "codes", code), message };
    }
  },
};
