import { literalValue, type Node, nearest } from "../../cel/index.ts";
import type { Field } from "../../manifest/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { annotation, declaredProperties, propertySchema, type Schema } from "../../schema/index.ts";
import { derived, textsOf } from "../../values/index.ts";
import { unlistedData } from "../error-data.ts";
import { AMBIENT_CODES, childFields, isErrorCode, type ThrownCodes, thrownAt } from "../throws.ts";

/** A `catches:` list names only what its target may throw, and covers all that the target declares (§5.2). */
export const catchesMatchTheUnion: Rule = {
  clauses: [
    "contract.ambient.catchable",
    "contract.ambient.checked",
    "contract.ambient.not-counted",
    "contract.ambient.catches-codes",
    "contract.ambient.coverage",
  ],
  code: "UNCOVERED_THROW_CODE",
  of: "resource",
  *check(resource) {
    for (const holder of resource.fields) {
      for (const { key, slotKey } of holder.schema && holder.children ? catchLists(holder.schema) : []) {
        const slot = childFields(holder).get(slotKey);
        const union = slot && thrownAt(slot);
        if (union && !union.isUnknown) yield* judge(holder, key, union);
      }
    }
  },
};

/** The lists that an object may hold. One that is not written is judged too, as empty. */
const catchLists: (object: Schema) => { key: string; slotKey: string }[] = derived((object) =>
  declaredProperties(object).flatMap((key) => {
    const slotKey = annotation(propertySchema(object, key) ?? {}, "x-telo-catches-for");
    return typeof slotKey === "string" ? { key, slotKey } : [];
  }),
);

function* judge(holder: Field, key: string, union: ThrownCodes): Iterable<Violation> {
  const { codes, isUnbounded } = union;
  const { resource } = holder;
  const list = childFields(holder).get(key);
  if (list?.expression) return;
  const entries = [...childFields(list).values()];
  const uncovered = new Set([...codes].filter((code) => !AMBIENT_CODES.has(code)));
  let catchesAll = false;

  for (const entry of entries) {
    const when = childFields(entry).get("when");
    if (when === undefined && entry !== entries.at(-1)) {
      const message = "an entry with no 'when' catches everything, so it must be the last";
      yield { place: resource.at(...entry.path), code: "CATCHALL_NOT_LAST", message };
    }
    catchesAll ||= when === undefined;
    const proven = when?.expression ? provenCodes(when.expression.tree) : [];
    yield* unlistedData(entry, proven, union);
    for (const code of proven) {
      uncovered.delete(code);
      if (codes.has(code) || AMBIENT_CODES.has(code) || isUnbounded) continue;
      const suggestion = nearest(code, [...codes, ...AMBIENT_CODES]);
      const message = `the target never throws ${code}`;
      yield { place: resource.at(...entry.path, "when"), code: "UNDECLARED_THROW_CODE", message, suggestion };
    }
  }
  if (catchesAll) return;
  const place = resource.at(...holder.path, key);
  if (uncovered.size > 0) yield { place, message: `no entry catches ${[...uncovered].join(", ")}` };
  if (isUnbounded) {
    const message = "the target may throw any code, so the list needs an entry with no 'when'";
    yield { place, code: "UNBOUNDED_UNION_NEEDS_CATCHALL", message };
  }
}

/** The codes that a condition is sure to catch: `error.code == 'X'`, `error.code in [...]`, or an `||` of those. */
function provenCodes(node: Node): string[] {
  if (node.kind !== "binary") return [];
  const { operator, left, right } = node;
  if (operator === "||") return [...provenCodes(left), ...provenCodes(right)];
  const codesOf = (literal: Node): string[] => textsOf(literalValue(literal)?.value);
  if (operator === "==" && isErrorCode(right)) return codesOf(left);
  return (operator === "==" || operator === "in") && isErrorCode(left) ? codesOf(right) : [];
}
