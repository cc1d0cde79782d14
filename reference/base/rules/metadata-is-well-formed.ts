import { nearest } from "../../cel/index.ts";
import { type Place, within } from "../../manifest/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { ANY, declaredProperties, type Schema, TEXT, validate } from "../../schema/index.ts";
import { recordOf, textOf, valueAt } from "../../values/index.ts";
import { violationsOf } from "../misfits.ts";
import { missingKind } from "../reading.ts";

const METADATA: Schema = {
  properties: {
    ...Object.fromEntries(
      ["description", "license", "repository", "homepage", "documentation"].map((key) => [key, TEXT]),
    ),
    name: ANY,
    version: ANY,
    categories: { type: "array", items: TEXT },
    deprecated: { type: "object", properties: { reason: TEXT, replacedBy: TEXT } },
  },
};

function* remarksOn(written: unknown, place: Place): Iterable<Violation> {
  const metadata = recordOf(written);
  const known = declaredProperties(METADATA);
  for (const key of Object.keys(metadata)) {
    const suggestion = known.includes(key)
      ? undefined
      : nearest(
          key,
          known.filter((one) => !(one in metadata)),
        );
    if (suggestion === undefined) continue;
    yield {
      place: { ...within(place, key), isKey: true },
      code: "METADATA_UNKNOWN_FIELD",
      message: `nothing reads '${key}'`,
      suggestion,
    };
  }
  yield* violationsOf(validate(METADATA, metadata), METADATA, place, "the metadata");
}

/** The `metadata` of a module or a kind spells and types its known keys rightly. Base language: documents. */
export const metadataIsWellFormed: Rule = {
  clauses: ["contract.base.metadata"],
  code: "METADATA_INVALID_TYPE",
  severity: "warning",
  of: "module",
  *check(module) {
    for (const { document, place } of [module, ...module.declaredKinds]) {
      yield* remarksOn(document.metadata, within(place, "metadata"));
    }
    for (const kind of module.declaredKinds) {
      const path = ["metadata", "deprecated", "replacedBy"];
      const replacement = textOf(valueAt(kind.document, path));
      const missing = replacement === undefined ? undefined : missingKind(module, replacement);
      if (missing) yield { ...missing, code: "DEPRECATION_REPLACEMENT_UNRESOLVED", place: kind.at(...path) };
    }
  },
};
