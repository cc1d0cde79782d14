import { nearest } from "../../cel/index.ts";
import { lookUpKind, type Module, type Place, within } from "../../manifest/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { isRecord, recordOf, textOf, textsOf, valueAt } from "../../values/index.ts";
import { annotationsOf } from "../annotations.ts";
import { missingKind } from "../reading.ts";

const USES = ["schema", "dependency", "call", "detached", "trigger.inbound", "trigger.consumer"];
const MOMENTS = ["compile", "runtime", "accessor"];

function* oneOf(words: readonly string[], written: string, place: Place, code: string): Iterable<Violation> {
  if (words.includes(written)) return;
  yield { place, code, message: `'${written}' is none of ${words.join(", ")}`, suggestion: nearest(written, words) };
}

function* slotFaults(module: Module, written: unknown, place: Place): Iterable<Violation> {
  const { kind, use } = isRecord(written) ? written : { kind: written, use: "call" };
  if (textsOf(kind).length === 0) {
    yield { place, code: "X_TELO_REF_MISSING_KIND", message: "a reference slot must name the kinds that it takes" };
  }
  for (const name of textsOf(kind)) {
    const missing = missingKind(module, name);
    if (missing) yield { ...missing, code: undefined, place: within(place, "kind") };
  }
  const uses = isRecord(use) ? Object.values(recordOf(use.cases)).flatMap(textsOf) : textsOf(use);
  if (uses.length === 0)
    yield { place, code: "X_TELO_REF_MISSING_USE", message: "a reference slot must state its 'use'" };
  for (const one of uses) yield* oneOf(USES, one, within(place, "use"), "X_TELO_REF_INVALID_USE");
}

/** What a sibling reference lends depends on the instance, so only a kind that is named outright is followed. */
function* borrowingFaults(module: Module, written: unknown, place: Place): Iterable<Violation> {
  const [anchor = "", ...path] = (textOf(written) ?? "").replace(/^\//, "").split("/");
  const { found } = lookUpKind(module, anchor);
  const missing = anchor.includes(".") ? missingKind(module, anchor) : undefined;
  if (missing || path.length === 0) {
    yield {
      message: "write a sibling reference or a kind, then a path into its schema",
      ...missing,
      code: "INVALID_SCHEMA_FROM",
      place,
    };
  } else if (found && !found.isIncomplete && !isRecord(valueAt(found.schema, path))) {
    yield { place, code: "SCHEMA_FROM_MISSING_PATH", message: `the schema of '${anchor}' has no '${path.join("/")}'` };
  }
}

/**
 * An `x-telo-ref` names kinds that its module can see and says how they are used, an `x-telo-schema-from` names a
 * schema, and an `x-telo-eval` names a moment. Base language: annotations.
 */
export const slotsAreDeclaredWell: Rule = {
  clauses: ["contract.base.slots"],
  code: "X_TELO_REF_UNRESOLVED",
  of: "module",
  *check(module) {
    for (const { key, value, place } of annotationsOf(module)) {
      if (key === "x-telo-ref") yield* slotFaults(module, value, place);
      if (key === "x-telo-schema-from") yield* borrowingFaults(module, value, place);
      if (key === "x-telo-eval") yield* oneOf(MOMENTS, textOf(value) ?? "", place, "SCHEMA_VIOLATION");
    }
  },
};
