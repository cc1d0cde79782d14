import { isTagged, Reference, type Resource, slotOf } from "../../manifest/index.ts";
import { decodeWritten } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { type Issue, validate } from "../../schema/index.ts";
import { type Path, recordOf, replaceAt, type Values, valueAt } from "../../values/index.ts";
import { liveLiterals } from "../live-literals.ts";
import { configurationIssues, violationsOf } from "../misfits.ts";
import { fieldName, knownKind } from "../reading.ts";
import { dataForms } from "./references-are-tagged.ts";

/** A declaration within another is judged by itself. */
const NESTED = new Reference("");

function baseCode(keyword: string, path: Path): string {
  if (keyword === "required" && path.length === 0) return "BASE_MISSING_REQUIRED";
  return keyword === "additionalProperties" && path.length === 1 ? "BASE_UNKNOWN_FIELD" : "BASE_SCHEMA_MISMATCH";
}

function describeResource({ home, name, kindName }: Resource): string {
  if (home === "header") return `the ${kindName}`;
  if (home === "import") return `the import '${name}'`;
  if (home === "base") return `the 'base' of '${name}'`;
  return home === "inline" ? `the inline ${kindName}` : `'${name}'`;
}

/**
 * What a declaration writes fits its kind's schema, once its text is decoded, with each tag standing for any value.
 * Base language: documents, `x-telo-schema-from`; invocation contract §4.6. The kernel judges the values at creation.
 * Clauses: contract.values.decode.codes, contract.values.refusal.static-code, contract.values.decode.derived-slot,
 * functions.cel.no-deterministic-key, functions.cel.signature-shape.
 */
export const resourcesFitTheirSchema: Rule = {
  clauses: ["contract.base.configuration"],
  code: "SCHEMA_VIOLATION",
  of: "resource",
  *check(resource) {
    const kind = knownKind(resource);
    if (kind === undefined || resource.isSupplied || resource.module.document.kind === undefined) return;
    // A fulfilment is judged by the rules on needs.
    if (kind.form === "need-type" || (kind.form === "abstract" && resource.home !== "base")) return;
    const subject = describeResource(resource);
    let values: Values = decodeWritten(resource, resource, resource.values).value;
    for (const { scope, inline, path } of resource.fields) {
      if (scope ?? inline) values = recordOf(replaceAt(values, path, NESTED));
    }
    const issues = [
      ...configurationIssues(resource, kind.schema, values, isTagged),
      ...liveLiterals(kind.schema, resource.values),
    ];
    // An import with no source is reported as that.
    const own = resource.home === "import" ? issues.filter(({ property }) => property !== "source") : issues;
    const codeOf = ({ keyword, path, code }: Issue): string | undefined =>
      code ?? (resource.home === "base" ? baseCode(keyword, path) : undefined);
    yield* violationsOf(
      own.map((issue) => ({ ...issue, code: codeOf(issue) })),
      kind.schema,
      resource.place,
      subject,
      true,
    );

    for (const field of resource.fields) {
      const { borrowed, schema, slot, path, children } = field;
      // Validation passes whatever a reference slot holds, so the data that a union admits beside one is judged here.
      const wanted = borrowed ?? (children && schema && !slot && slotOf(schema) ? dataForms(schema) : undefined);
      if (wanted === undefined) continue;
      const found = validate(wanted, valueAt(values, path), { standsIn: isTagged });
      const violations = violationsOf(found, wanted, resource.at(...path), `${fieldName(field)} of ${subject}`);
      for (const violation of borrowed ? violations : violations.slice(0, 1)) {
        yield { ...violation, code: violation.code ?? (borrowed && "DEPENDENT_SCHEMA_MISMATCH") };
      }
    }
  },
};
