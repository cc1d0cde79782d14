import { isTagged } from "../manifest/index.ts";
import { type Issue, reachedNodes, type Schema, schemaBelow, valueTypeOf } from "../schema/index.ts";
import { childEntries, derived, type Path } from "../values/index.ts";
import { formsOf } from "./forms.ts";
import { writtenIssues } from "./misfits.ts";

const isLive = (node: Schema): boolean => valueTypeOf(node)?.type?.live === true;

const reachesLive: (schema: Schema) => boolean = derived((schema) => [...reachedNodes(schema).keys()].some(isLive));

/**
 * The literals that are written where only a live value will do. Validation lets any value pass there.
 * Clauses: contract.base.live-literal.
 */
export function liveLiterals(schema: Schema | undefined, written: unknown, path: Path = []): Issue[] {
  if (schema === undefined || !reachesLive(schema) || written === null || isTagged(written)) return [];
  const forms = formsOf(schema);
  const others = forms.filter((form) => !isLive(form));
  if (others.length < forms.length && others.every((form) => writtenIssues(form, written).length > 0)) {
    return [{ path, keyword: "x-telo-type", message: "must be a live value, which only an expression can give" }];
  }
  return childEntries(written).flatMap(([key, child]) => liveLiterals(schemaBelow(schema, key), child, [...path, key]));
}
