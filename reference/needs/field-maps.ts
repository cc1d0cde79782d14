import { violationsOf, writtenIssues } from "../base/index.ts";
import { nearest } from "../cel/index.ts";
import { type Field, type Kind, type Place, Reference, within } from "../manifest/index.ts";
import type { Violation } from "../rule.ts";
import { recordOf } from "../values/index.ts";
import { fieldsOf, requiredFields } from "./need.ts";

/** How the keys of a map miss a type's fields. */
export function* keyFaults(type: Kind, keys: readonly string[], place: Place, subject: string): Iterable<Violation> {
  const fields = fieldsOf(type);
  const missing = new Set(requiredFields(type).filter((name) => !keys.includes(name)));
  for (const key of keys.filter((one) => !fields.has(one))) {
    const suggestion = nearest(key, fields.keys());
    const message = `${subject} names '${key}', which is no field of ${type.canonical}`;
    yield { place: { ...within(place, key), isKey: true }, code: "NEED_FIELD_UNDECLARED", message, suggestion };
  }
  if (missing.size === 0) return;
  const message = `${subject} lacks ${[...missing].map((name) => `'${name}'`).join(", ")}, which ${type.canonical} requires`;
  yield { place, code: "NEED_SLOT_MISMATCH", message };
}

/** How a written map of fields misses its type, its expressions aside. */
export function* fieldFaults(type: Kind, map: Field | undefined, place: Place, subject: string): Iterable<Violation> {
  const written = recordOf(map?.value);
  yield* keyFaults(type, Object.keys(written), place, subject);
  for (const [name, value] of Object.entries(written)) {
    const schema = fieldsOf(type).get(name);
    if (schema === undefined) continue;
    const [at, field] = [within(place, name), `'${name}' of ${subject}`];
    if (value instanceof Reference) {
      yield { place: at, code: "SCHEMA_VIOLATION", message: `${field} takes a literal or an expression, not a !ref` };
    }
    for (const violation of violationsOf(writtenIssues(schema, value), schema, at, field)) {
      yield { ...violation, code: violation.code ?? "SCHEMA_VIOLATION" };
    }
  }
}
