import { VALUES_FOR } from "../../meaning/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { typesOf } from "../../schema/index.ts";
import { type DeclaredPairing, declaredPairings, mayBeText, outerPath } from "../pairings.ts";
import { type Annotated, kindSchemas, resourceSchemas } from "../schemas.ts";

/** The keywords whose entries are fields, or may be referred to as fields. */
const NAMING: readonly unknown[] = ["properties", "$defs", "definitions"];

function mistakeOf({ field, target, key }: DeclaredPairing, paired: ReadonlySet<string>): string | undefined {
  if (typesOf(field)?.has("object") === false) return "stands on a field that is no object";
  if (target === undefined) return "names nothing: it is a JSON Pointer from the object that holds the field";
  if (!mayBeText(target)) return "names a field that is no Text";
  return paired.has(key) ? "names a Text whose values another field holds" : undefined;
}

function* violationsIn(schema: Annotated): Iterable<Violation> {
  const paired = new Set<string>();
  // The inherited ones come first, so that a second pairing of one text is laid to the child.
  for (const pairing of declaredPairings(schema).toSorted((a, b) => Number(!!a.path) - Number(!!b.path))) {
    const mistake = mistakeOf(pairing, paired);
    paired.add(pairing.key);
    if (mistake === undefined) continue;
    // A child answers for an inherited pairing where it declares the paired field again.
    const path = pairing.path ? [...pairing.path, VALUES_FOR] : pairing.target && schema.nodes.get(pairing.target);
    if (path)
      yield { place: schema.placeOf(path), message: `${pairing.path ? "" : "the inherited "}${VALUES_FOR} ${mistake}` };
  }
  for (const [node, path] of schema.nodes) {
    if (!(VALUES_FOR in node)) continue;
    const outer = outerPath(path);
    if (outer.length === 0 ? schema.isShape : NAMING.includes(outer.at(-2))) continue;
    const message = `${VALUES_FOR} names nothing here: it belongs on a field of an object`;
    yield { place: schema.placeOf([...path, VALUES_FOR]), message };
  }
}

const statement = {
  clauses: ["texts.values.pairing-valid", "texts.values.pairing-on-object", "texts.values.pairing-places"],
  code: "TEXT_VALUES_FOR_INVALID",
  twin: "ERR_TEXT_VALUES_FOR_INVALID",
};

/** A values pairing names a Text that no other pairing names (A Text parameter). */
export const kindPairingsNameAText: Rule = {
  ...statement,
  of: "kind",
  check: (kind) => kindSchemas(kind).flatMap((schema) => [...violationsIn(schema)]),
};

/** The same, of a function's own parameters and of a shape. */
export const resourcePairingsNameAText: Rule = {
  ...statement,
  of: "resource",
  check: (resource) => resourceSchemas(resource).flatMap((schema) => [...violationsIn(schema)]),
};
