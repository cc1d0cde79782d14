import { declaredType, isShape, type Kind, type Place, type Resource, within } from "../manifest/index.ts";
import { type Declarer, declarerOf, instanceDeclarer, isCallable, parametersOf } from "../meaning/index.ts";
import { ownNodes, type Schema } from "../schema/index.ts";
import { derived, type Path } from "../values/index.ts";

/** A schema in which the annotations of texts are read: a kind's, a shape's, or that of a function's arguments. */
export interface Annotated {
  /** The nodes that the document writes, each with its path of keywords. */
  readonly nodes: ReadonlyMap<Schema, Path>;
  /** What it writes as its root. */
  readonly root: Schema;
  /** The kind whose schema it is, which adds what the root inherits. */
  readonly kind?: Kind;
  /** Whether its root may be a field of something else. */
  readonly isShape: boolean;
  placeOf(path: Path): Place;
}

/** The arguments of a call are one object, keyed by parameter name. */
function argumentsOf(declarer: Declarer): Annotated[] {
  const parameters = parametersOf(declarer);
  if (parameters.length === 0) return [];
  const root = { properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])) };
  const placeOf = ([, name, ...path]: Path): Place =>
    within(parameters.findLast((one) => one.name === name)?.place ?? declarer.place, "schema", ...path);
  return [{ nodes: ownNodes(root), root, isShape: false, placeOf }];
}

export const kindSchemas: (kind: Kind) => readonly Annotated[] = derived((kind) => {
  if (kind.form === "need-type") return [];
  const placeOf = (path: Path): Place => kind.at("schema", ...path);
  const own = { nodes: ownNodes(kind.ownSchema.schema), root: kind.ownSchema.schema, kind, isShape: false, placeOf };
  return [own, ...argumentsOf(declarerOf(kind))];
});

export const resourceSchemas: (resource: Resource) => readonly Annotated[] = derived((resource) => {
  if (isCallable(resource.kind)) return argumentsOf(instanceDeclarer(resource));
  if (!isShape(resource)) return [];
  const { schema } = declaredType(resource.module, resource.values);
  return [{ nodes: ownNodes(schema), root: schema, isShape: true, placeOf: (path) => resource.at("schema", ...path) }];
});
