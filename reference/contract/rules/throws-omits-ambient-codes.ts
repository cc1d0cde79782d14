import { recordOf } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { AMBIENT_CODES } from "../ambient.ts";

/** The runtime raises the ambient codes for every kind, so none declares them (§5.2). */
export const throwsOmitsAmbientCodes: Rule = {
  clauses: ["contract.ambient.not-declarable", "contract.ambient.declared-static"],
  code: "THROWS_DECLARES_AMBIENT_CODE",
  twin: "ERR_THROWS_DECLARES_AMBIENT_CODE",
  of: "kind",
  check: (kind) =>
    Object.keys(recordOf(recordOf(kind.document.throws).codes))
      .filter((code) => AMBIENT_CODES.has(code))
      .map((code) => ({
        place: kind.at("throws", "codes", code),
        message: `${code} is raised by the runtime for every kind, so ${kind.name} may not declare it`,
      })),
};
