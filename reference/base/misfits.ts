import { nearest } from "../cel/index.ts";
import { Embed, type Field, forwardedPath, isTagged, type Place, type Resource, within } from "../manifest/index.ts";
import { decodeWritten, shortfall, typeOf } from "../meaning/index.ts";
import type { Violation } from "../rule.ts";
import {
  conflict,
  declaredProperties,
  decodeValue,
  fillDefaults,
  type Issue,
  type Schema,
  schemaAt,
  validate,
  valueTypeOf,
} from "../schema/index.ts";
import { derived, formatPath, type Values } from "../values/index.ts";
import { isPlainText } from "./forms.ts";
import { hostPathFault } from "./host-paths.ts";
import { fieldName, isDeclared } from "./reading.ts";

/** How a configuration fails its kind's schema. The checker and the kernel differ only in what stands in for a value. */
export function configurationIssues(
  { kindName, name, metadata }: Resource,
  schema: Schema,
  values: Values,
  standsIn: (value: unknown) => boolean,
): Issue[] {
  // A schema may declare or require the two keys that every document has, and a closed one admits them without.
  const { kind: hasKind, metadata: hasMetadata } = schema.properties ?? {};
  const heading = { ...(hasKind && { kind: kindName }), ...(hasMetadata && { metadata: { name, ...metadata } }) };
  return validate(schema, hasKind || hasMetadata ? { ...heading, ...values } : values, { standsIn }).filter(
    ({ path, property }) => path.length > 0 || (property !== "kind" && property !== "metadata"),
  );
}

/** How a declaration fails its kind's schema. A rule asks once it has found a fault, to learn whether that only follows. */
export const schemaIssuesOf: (resource: Resource) => readonly Issue[] = derived((resource) => {
  const { kind, isSupplied } = resource;
  if (kind === undefined || kind.isIncomplete || isSupplied) return [];
  return configurationIssues(resource, kind.schema, decodeWritten(resource, resource, resource.values).value, isTagged);
});

/** How a written value fails a schema once it has been read as the kernel reads it. */
export function writtenIssues(schema: Schema, written: unknown, unanchored?: object): Issue[] {
  const { value } = decodeValue(schema, fillDefaults(schema, written), { unanchored });
  return validate(schema, value, { standsIn: isTagged });
}

/**
 * Issues as violations beneath a place. A value type's own code replaces the rule's, and a misspelt key is one mistake
 * although it also leaves the right key missing. `isOwn` says that the schema is that of the declaration's kind.
 */
export function violationsOf(
  issues: readonly Issue[],
  schema: Schema,
  place: Place,
  subject: string,
  isOwn = false,
): Violation[] {
  const meant = new Set<string>();
  const violations = issues.map(({ path, keyword, message, code }): Violation => {
    const sentence = `${path.length > 0 ? `'${formatPath(path)}' of ` : ""}${subject} ${message}`;
    const violation = {
      place: within(place, ...path),
      message: sentence,
      code,
      isMistyped: keyword === "type" && isOwn,
    };
    if (keyword !== "additionalProperties") return violation;
    const holder = path.slice(0, -1);
    const suggestion = nearest(String(path.at(-1)), declaredProperties(schemaAt(schema, holder) ?? {}));
    if (suggestion !== undefined) meant.add(formatPath([...holder, suggestion]));
    return { ...violation, place: { ...violation.place, isKey: true }, suggestion };
  });
  return violations.filter((_, index) => {
    const { path, property } = issues[index] as Issue;
    return property === undefined || !meant.has(formatPath([...path, property]));
  });
}

const EMBEDDED: Readonly<Record<Embed["tag"], Schema>> = {
  "include-text": { type: "string" },
  "include-bytes": { "x-telo-type": "Telo.Bytes" },
  "module-path": { type: "string", "x-telo-type": "Telo.HostPath" },
};

/** Why what a tag gives cannot be a value of a schema, if it cannot. */
export function tagMisfit(field: Field, wanted: Schema): Violation | undefined {
  const { resource, path, value, expression } = field;
  const type = value instanceof Embed ? EMBEDDED[value.tag] : typeOf(field).type;
  const place = resource.at(...path);
  if (expression === undefined) {
    const reason = conflict(type, wanted);
    return reason
      ? { place, code: "SCHEMA_VIOLATION", message: `the embed does not fit ${fieldName(field)}: ${reason}` }
      : undefined;
  }
  const fault = hostPathFault(expression.tree, type, wanted);
  if (fault) {
    const message = `${fieldName(field)} takes a host path, and ${fault.cause}; start from a Telo.HostPath`;
    return { place, code: fault.code, message };
  }
  const isForward = forwardedPath(field) !== undefined;
  // A forwarded literal is decoded where it arrives.
  if (isForward && valueTypeOf(wanted)?.type?.encoding && isPlainText(type)) return undefined;
  const reason = shortfall(expression.tree, type, wanted);
  if (reason === undefined) return undefined;
  const code =
    isForward && isDeclared(resource) && field.evaluation === "compile"
      ? "TEMPLATE_FORWARD_INCOMPATIBLE"
      : "CEL_TYPE_ERROR";
  return { place, code, message: `the expression does not fit ${fieldName(field)}: ${reason}` };
}
