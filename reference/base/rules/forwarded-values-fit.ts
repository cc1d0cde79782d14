import { createdParts, type Field, forwardedPath, type Kind, type Resource } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { ANY, fillDefaults, type Schema } from "../../schema/index.ts";
import { derivedAlong, groupBy, type Path, toPointer } from "../../values/index.ts";
import { violationsOf, writtenIssues } from "../misfits.ts";
import { fieldName, isDeclared, knownKind } from "../reading.ts";

/** A path of a template's instance, and a field that an entry hands it on to. */
interface Forward {
  readonly path: Path;
  readonly field: Field;
}

const partsOf = (kind: Kind): Resource[] => createdParts(kind).filter(isDeclared);

/** Through any depth of templates, each pair once. */
const forwardsOf = derivedAlong<Kind, readonly Forward[]>(
  (kind) => partsOf(kind).flatMap((entry) => entry.kind ?? []),
  (kind, known) => {
    const forwards = partsOf(kind).flatMap(({ layout, kind: inner }) =>
      layout.expressions.flatMap((field) => {
        const path = forwardedPath(field);
        if (path === undefined) return [];
        const further = ((inner && known(inner)) ?? []).filter((one) =>
          field.path.every((key, at) => `${key}` === one.path[at]),
        );
        const deeper = further.map((one) => ({ ...one, path: [...path, ...one.path.slice(field.path.length)] }));
        return field.schema && !field.slot && field.evaluation !== "accessor" ? [{ path, field }, ...deeper] : deeper;
      }),
    );
    return [...groupBy(forwards, ({ field }) => field).values()].flatMap((same) => [
      ...new Map(same.map((one) => [toPointer(one.path), one])).values(),
    ]);
  },
);

/** What a template forwards fits the entry's field, and is the mistake of whoever wrote it. Base language: templates. */
export const forwardedValuesFit: Rule = {
  clauses: ["contract.base.template-forwards"],
  code: "SCHEMA_VIOLATION",
  of: "resource",
  *check(resource) {
    const kind = knownKind(resource);
    const refused = new Set<Field>();
    for (const { path, field } of kind && !resource.isSupplied ? forwardsOf(kind) : []) {
      const [written, schema] = [resource.fieldAt(path), field.schema as Schema];
      if (written === undefined || written.slot || refused.has(written)) continue;
      // What its own kind refuses is reported as that.
      if (written.schema && writtenIssues(written.schema, written.value).length > 0) continue;
      const issues = writtenIssues(schema, fillDefaults(written.schema ?? ANY, written.value));
      if (issues.length > 0) refused.add(written);
      const subject = `${fieldName(written)}, which becomes ${fieldName(field)} of a ${field.resource.kindName},`;
      yield* violationsOf(issues, schema, resource.at(...written.path), subject);
    }
  },
};
