import { nearest } from "../../cel/index.ts";
import { within } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { recordOf, textOf } from "../../values/index.ts";
import { annotationsOf } from "../annotations.ts";

const ATTRIBUTES = ["atomic", "idempotent", "noSuspend", "replayed"];

/** A zone has only Telo's attributes, each with its reason, and an atomic one cannot suspend. Base language: zones. */
export const zonesAreDeclaredWell: Rule = {
  clauses: ["contract.base.zone-attributes"],
  code: "ZONE_ATTRIBUTE_INCOMPLETE",
  of: "module",
  *check(module) {
    for (const { key, value, place } of annotationsOf(module)) {
      const zone = key === "x-telo-provides-zone" ? recordOf(value) : {};
      for (const name of Object.keys(zone).filter((one) => one !== "key")) {
        const at = { ...within(place, name), isKey: true };
        if (!ATTRIBUTES.includes(name)) {
          const message = `'${name}' is none of ${ATTRIBUTES.join(", ")}`;
          yield { place: at, code: "ZONE_ATTRIBUTE_UNKNOWN", message, suggestion: nearest(name, ATTRIBUTES) };
        } else if (!textOf(zone[name])) yield { place: at, message: `'${name}' must give its reason, as text` };
        else if (name === "atomic" && !("noSuspend" in zone))
          yield { place: at, message: "'atomic' needs 'noSuspend' beside it" };
      }
    }
  },
};
