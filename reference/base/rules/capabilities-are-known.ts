import { nearest } from "../../cel/index.ts";
import { CAPABILITIES } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";

/** A kind declares one of the closed set of capabilities. Base language: definitions. */
export const capabilitiesAreKnown: Rule = {
  clauses: ["contract.base.kinds"],
  code: "CAPABILITY_UNKNOWN",
  twin: "ERR_CAPABILITY_UNKNOWN",
  inImports: "in-place",
  of: "kind",
  *check(kind) {
    const { capability } = kind.document;
    if (kind.form === "need-type" || typeof capability !== "string" || CAPABILITIES.includes(capability)) return;
    const message = `'${capability}' is no capability that a kind can declare; they are ${CAPABILITIES.join(", ")}`;
    const suggestion = nearest(capability, CAPABILITIES) ?? CAPABILITIES.find((one) => one === `Telo.${capability}`);
    yield { place: kind.at("capability"), message, suggestion };
  },
};
