import type { Kind } from "../../manifest/index.ts";
import { fieldsUnder } from "../../meaning/index.ts";
import { ANY, declaredProperties, normalizeScalars, propertySchema } from "../../schema/index.ts";
import { cloneValue, derived } from "../../values/index.ts";
import { type Cell, refsIn } from "../state/index.ts";

function isConfiguredItself(kind: Kind): boolean {
  return kind.body.base !== undefined || kind === kind.implementation;
}

/** The fields that a kind adds to the one whose controller, body or `base:` it inherits. */
const addedBy: (kind: Kind) => readonly string[] = derived((kind) => {
  const heir = kind.nearest(isConfiguredItself) ?? kind;
  const inherited = new Set(declaredProperties(heir.schema));
  return declaredProperties(kind.schema).filter((key) => !inherited.has(key));
});

/**
 * The data in those fields. An inherited controller knows nothing of them, so the kernel publishes them.
 * Clauses: contract.base.child-fields.
 */
export function addedFields({ kind, declaration, values }: Cell): [string, unknown][] {
  return (kind ? addedBy(kind) : []).flatMap((key) => {
    const field = declaration.fieldAt([key]);
    const isLate =
      field && fieldsUnder(field).some(({ evaluation, scope }) => scope || (evaluation ?? "compile") !== "compile");
    if (values[key] === undefined || isLate || refsIn(values[key]).length > 0) return [];
    return [[key, normalizeScalars(propertySchema(kind?.schema ?? ANY, key) ?? ANY, cloneValue(values[key]))]];
  });
}
