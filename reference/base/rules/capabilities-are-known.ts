import { nearest } from "../../cel/index.ts";
import { CAPABILITIES } from "../../manifest/index.ts";
import { ownTwin, type Rule } from "../../rule.ts";

/** Built in, and only for a slot to name. */
const SLOT_ONLY: readonly string[] = ["Telo.Executable", "Telo.Template"];

/** A kind declares one of the closed set of capabilities. Base language: definitions. */
export const capabilitiesAreKnown: Rule = {
  clauses: ["contract.base.kinds", "contract.base.capabilities"],
  code: "CAPABILITY_UNKNOWN",
  twin: ownTwin,
  inImports: "at-import",
  of: "kind",
  *check(kind) {
    const { capability } = kind.document;
    if (kind.form === "need-type" || typeof capability !== "string" || CAPABILITIES.includes(capability)) return;
    if (kind.extendsByCapability) return;
    const code = SLOT_ONLY.includes(capability) ? "CAPABILITY_NOT_DECLARABLE" : undefined;
    const message = `'${capability}' is no capability that a kind can declare; they are ${CAPABILITIES.join(", ")}`;
    const suggestion = nearest(capability, CAPABILITIES) ?? CAPABILITIES.find((one) => one === `Telo.${capability}`);
    yield { place: kind.at("capability"), code, message, suggestion };
  },
};

/** A kind's parent is written under `extends`. Under `capability` it still counts. */
export const capabilitiesAreNotKinds: Rule = {
  clauses: ["contract.base.capabilities"],
  code: "CAPABILITY_SHADOWS_EXTENDS",
  severity: "warning",
  of: "kind",
  *check(kind) {
    if (!kind.extendsByCapability) return;
    yield { place: kind.at("capability"), message: `'${kind.parentName}' is a kind, so it belongs under 'extends'` };
  },
};
