import { nearest } from "../../cel/index.ts";
import { lookUpKind, type Module, type Place, Reference, within } from "../../manifest/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { groupBy, isRecord, recordOf, sameValue, textOf, textsOf, type Values, valueAt } from "../../values/index.ts";
import { type Annotation, annotationsOf } from "../annotations.ts";
import { missingKind } from "../reading.ts";

const USES = ["schema", "dependency", "call", "detached", "trigger.inbound", "trigger.consumer"];
/** The keys of an `x-telo-ref` that the reference models. */
export const SLOT_KEYS = ["kind", "use", "inputs", "observes"];
const OTHER_KEYS = ["outputType", "throwsThrough"];

/** Telo may have more keys than we know of, so only a near miss is surely a mistake. */
export function misspeltSlotKey(key: string): string | undefined {
  const known = [...SLOT_KEYS, ...OTHER_KEYS];
  return known.includes(key) ? undefined : nearest(key, known);
}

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
    if (name.includes("#")) {
      const message = `'${name}' is an older spelling, which this checker does not follow; write Alias.Kind`;
      yield { place, code: "X_TELO_REF_LEGACY_IDENTITY", severity: "warning", message };
    } else if (missing) yield { ...missing, code: undefined, place: within(place, "kind") };
  }
  const uses = isRecord(use) ? Object.values(recordOf(use.cases)).flatMap(textsOf) : textsOf(use);
  if (uses.length === 0)
    yield { place, code: "X_TELO_REF_MISSING_USE", message: "a reference slot must state its 'use'" };
  for (const one of uses) yield* oneOf(USES, one, within(place, "use"), "X_TELO_REF_INVALID_USE");
}

function* slotKeyFaults(written: Values, place: Place): Iterable<Violation> {
  for (const [key, value] of Object.entries(written)) {
    const [at, suggestion] = [within(place, key), misspeltSlotKey(key)];
    if (suggestion) {
      const message = `a reference slot has no '${key}'`;
      yield { place: { ...at, isKey: true }, code: "X_TELO_REF_UNKNOWN_KEY", message, suggestion };
    } else if (key === "outputType" && !isRecord(value) && !(value instanceof Reference)) {
      yield { place: at, code: "X_TELO_REF_INVALID_OUTPUT_TYPE", message: "'outputType' must be a schema" };
    } else if (key === "throwsThrough" && typeof value !== "boolean") {
      yield { place: at, code: "X_TELO_REF_INVALID_THROWS_THROUGH", message: "'throwsThrough' must be true or false" };
    }
  }
}

/** A slot has one use, whichever branch of a union a reference takes. */
function* useConflicts(annotations: readonly Annotation[]): Iterable<Violation> {
  const inUnions = annotations.filter(
    ({ key, value, place }) => key === "x-telo-ref" && recordOf(value).use && place.path.at(-3) === "anyOf",
  );
  const unionOf = ({ place }: Annotation): string =>
    JSON.stringify([place.file.path, place.document, place.path.slice(0, -2)]);
  for (const [first, ...rest] of groupBy(inUnions, unionOf).values()) {
    const other = rest.find(({ value }) => !sameValue(recordOf(value).use, recordOf(first?.value).use));
    const message = "the branches of one slot must state the same 'use'";
    if (other) yield { place: within(other.place, "use"), code: "X_TELO_REF_USE_CONFLICT", message };
  }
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
    yield* useConflicts(annotationsOf(module));
    for (const { key, value, place } of annotationsOf(module)) {
      if (key === "x-telo-ref") yield* [...slotFaults(module, value, place), ...slotKeyFaults(recordOf(value), place)];
      if (key === "x-telo-schema-from") yield* borrowingFaults(module, value, place);
      if (key === "x-telo-eval") yield* oneOf(MOMENTS, textOf(value) ?? "", place, "SCHEMA_VIOLATION");
    }
  },
};
