import { liveLiterals, tagMisfit, violationsOf } from "../base/index.ts";
import { Embed, isTagged, type Resource } from "../manifest/index.ts";
import type { Violation } from "../rule.ts";
import { decodeValue, type Schema, schemaAt, validate } from "../schema/index.ts";
import type { Path } from "../values/index.ts";

/**
 * How what a resource writes at a path misses a schema from elsewhere. A literal is judged as its value, and a tag by
 * its type alone.
 */
export function* misfits(
  resource: Resource,
  path: Path,
  value: unknown,
  schema: Schema,
  subject: string,
): Iterable<Violation> {
  const issues = validate(schema, decodeValue(schema, value).value, { standsIn: isTagged });
  yield* violationsOf(
    [...issues, ...liveLiterals(schema, resource.fieldAt(path)?.value ?? null)],
    schema,
    resource.at(...path),
    subject,
  );

  const pending = [resource.fieldAt(path)];
  for (const field of pending) {
    pending.push(...(field?.children?.values() ?? []));
    if (!field?.expression && !(field?.value instanceof Embed)) continue;
    const wanted = schemaAt(schema, field.path.slice(path.length));
    const misfit = wanted && tagMisfit(field, wanted);
    if (misfit) yield misfit;
  }
}
