import { DECLARED_VALUES, isText, nodesUnder, VALUES_FOR } from "../../meaning/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { branches, type Schema, typesOf } from "../../schema/index.ts";
import { isRecord } from "../../values/index.ts";
import { declaredPairings } from "../pairings.ts";
import { type Annotated, kindSchemas, resourceSchemas } from "../schemas.ts";
import { declaredSchema } from "../text.ts";

const SCALARS: readonly string[] = ["string", "integer", "number"];

function isScalar(written: unknown): boolean {
  const types = [...(typesOf(declaredSchema(written)) ?? [])];
  return types.length > 0 && types.every((type) => SCALARS.includes(type));
}

function mistakesOf(node: Schema, schema: Annotated): string[] {
  const declared = node[DECLARED_VALUES];
  if (!isText(node)) return ["stands on a node that is no Text and no Message"];
  if (!isRecord(declared)) return ["must map each name to a schema"];
  if (declaredPairings(schema).some(({ target }) => target && branches(target).includes(node))) {
    return [`stands on a text whose values ${VALUES_FOR} gives already`];
  }
  return Object.keys(declared)
    .filter((name) => !isScalar(declared[name]))
    .map((name) => `must type '${name}' as a string, an integer or a number`);
}

/** The kind also answers for a node of a shape that it names, and for an inherited text that it pairs. */
function violationsIn(schema: Annotated): Violation[] {
  const [root = {}] = schema.nodes.keys();
  const paired = declaredPairings(schema).flatMap(({ path, target }) => (path && target ? branches(target) : []));
  const nodes = new Set([...schema.nodes.keys(), ...nodesUnder(root), ...paired]);
  const marked = [...nodes].filter((node) => DECLARED_VALUES in node);
  return marked.flatMap((node) => {
    const path = schema.nodes.get(node);
    const place = schema.placeOf(path ? [...path, DECLARED_VALUES] : []);
    return mistakesOf(node, schema).map((mistake) => ({ place, message: `${DECLARED_VALUES} ${mistake}` }));
  });
}

const statement = {
  clauses: ["texts.declared.annotation-valid", "texts.twin.kind-defect-at-import"],
  code: "TEXT_VALUES_INVALID",
  twin: "ERR_TEXT_VALUES_INVALID",
};

/** `x-telo-text-values` lists strings and numbers, on a text that has no pairing (Texts formatted by someone else). */
export const declaredValuesAreScalars: Rule = {
  ...statement,
  inImports: "at-import",
  of: "kind",
  check: (kind) => kindSchemas(kind).flatMap(violationsIn),
};

/** The same, of the parameters that a function writes itself. A shape is judged with each kind that names it. */
export const parameterValuesAreScalars: Rule = {
  ...statement,
  of: "resource",
  check: (resource) => resourceSchemas(resource).flatMap((schema) => (schema.isShape ? [] : violationsIn(schema))),
};
