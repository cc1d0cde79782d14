import { isInlineType, type Kind, readType, slotOf } from "../../manifest/index.ts";
import { ANNOTATION, annotatedNodes, DIRECTIONS, type Member, readLocation } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { annotation, itemSchema, ownNodes, propertySchema, type Schema, typesOf } from "../../schema/index.ts";
import { type Path, valueAt } from "../../values/index.ts";

/** Each `x-telo-value-schema-from` that a kind writes names a place that an instance could write (§2.4). */
export const locationsAreWritable: Rule = {
  clauses: [
    "contract.typed.invalid.form",
    "contract.typed.invalid.member",
    "contract.typed.member.places",
    "contract.typed.invalid.undeclared",
    "contract.typed.invalid.declared-segment",
    "contract.typed.invalid.star-at-map",
    "contract.typed.invalid.not-past-reference",
    "contract.typed.invalid.dependency",
    "contract.typed.invalid.importer-silent",
    "contract.typed.invalid.strict-pointers",
    "contract.typed.invalid.replaced-parts",
    "contract.typed.invalid.positions",
    "contract.typed.invalid.from-declarations",
    "contract.typed.invalid.per-kind",
    "contract.typed.invalid.schema-positions",
    "contract.typed.invalid.static-code",
  ],
  code: "VALUE_SCHEMA_FROM_INVALID",
  twin: "ERR_VALUE_SCHEMA_FROM_INVALID",
  of: "kind",
  *check(kind) {
    const roots = [
      { key: "schema", root: kind.ownSchema.schema },
      ...DIRECTIONS.flatMap((key) => {
        const root = readType(kind.module, kind.document[key])?.schema;
        return root ? { key, root } : [];
      }),
    ];
    for (const { key, root } of roots) {
      for (const node of annotatedNodes(root)) {
        const fault = faultOf(kind, root, node, key === "schema" ? kind.schema : root);
        const inline = key !== "schema" && isInlineType(kind.document[key]) ? ["schema"] : [];
        const path = [key, ...inline, ...(ownNodes(root).get(node) as Path), ANNOTATION];
        // A node of a named shape, or of a parent, is written elsewhere.
        const place = kind.at(...(valueAt(kind.document, path) === undefined ? [key] : path));
        if (fault) yield { place, message: `an ${ANNOTATION} in the ${key} of ${kind.name} ${fault}` };
      }
    }
  },
};

function faultOf(kind: Kind, root: Schema, node: Schema, whole: Schema): string | undefined {
  const location = readLocation(node[ANNOTATION]);
  if (location === undefined) return "is not a field name, a JSON Pointer, or {from, member} with a relative pointer";
  const { segments, member } = location;
  const undeclared = kind.isIncomplete ? undefined : firstUndeclared(kind.schema, segments);
  if (undeclared !== undefined) return `names '${undeclared}', which the kind's schema does not declare there`;
  if (member === undefined) return undefined;
  const faults = trailsTo(root, node).map((trail) => memberFault(member, trail, whole));
  return faults.find(Boolean);
}

function firstUndeclared(schema: Schema, segments: readonly string[]): string | undefined {
  let node: Schema | undefined = schema;
  for (const segment of segments) {
    // From here on the location is in another declaration, or under a schema that the kind does not fix.
    if (slotOf(node) || annotation(node, "x-telo-schema-from") || annotation(node, ANNOTATION)) return undefined;
    node = segment === "*" ? itemSchema(node) : propertySchema(node, segment);
    if (node === undefined) return segment;
  }
  return undefined;
}

/** One step from a value to a part of it. `into` is the schema of the value that is stepped into. */
interface Step {
  readonly into: Schema;
  readonly isByKey?: true;
}

/** The ways in which a value's root leads to a node. A local `$ref` may give one node several. */
function trailsTo(root: Schema, goal: Schema): (readonly Step[])[] {
  const trails: (readonly Step[])[] = [];
  const followed = new Set<Schema>();
  const visit = (node: Schema, position: Schema, trail: readonly Step[]): void => {
    if (node === goal) trails.push(trail);
    const target = node.$ref && ownNodes(root).has(node.$ref) && !followed.has(node) ? node.$ref : undefined;
    followed.add(node);
    for (const same of [target, node.allOf, node.anyOf, node.oneOf].flat()) if (same) visit(same, position, trail);
    const byKey = [...Object.values({ ...node.patternProperties, ...node.properties }), node.additionalProperties];
    for (const part of byKey) if (part) visit(part, part, [...trail, { into: position, isByKey: true }]);
    for (const part of [node.items].flat()) if (part) visit(part, part, [...trail, { into: position }]);
  };
  visit(root, root, []);
  return trails.map((trail) => [...trail, { into: goal }]);
}

/** A trail ends with the annotated node itself, so that zero levels out has a schema too. */
function memberFault({ levels, path }: Member, trail: readonly Step[], whole: Schema): string | undefined {
  const depth = trail.length - 1 - levels;
  if (path === "key") return trail[depth - 1]?.isByKey ? undefined : "takes the key of a node that has none";
  let node: Schema | undefined = depth === 0 ? whole : trail[depth]?.into;
  for (const segment of path) {
    node &&= propertySchema(node, segment) ?? (/^\d+$/.test(segment) ? itemSchema(node, Number(segment)) : undefined);
  }
  return node && typesOf(node)?.has("string")
    ? undefined
    : "takes its member from a node that is not declared a string";
}
