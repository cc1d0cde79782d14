import type { ModuleCall } from "../../cel/index.ts";
import {
  type Kind,
  linkIn,
  lookUpResource,
  type Module,
  type Place,
  Reference,
  type Resource,
  type Type,
  within,
} from "../../manifest/index.ts";
import { ANY, annotation, declaredProperties, orNull, propertySchema, type Schema } from "../../schema/index.ts";
import { derived, isRecord, listOf, recordOf, textOf, type Values } from "../../values/index.ts";

/** A parameter or a result, as declared. */
export interface Declared {
  /** Its own schema, which says nothing of `nullable`. */
  readonly schema: Schema;
  readonly type: Type;
  readonly nullable: boolean;
  readonly written: Values;
  readonly place: Place;
}

export interface Parameter extends Declared {
  readonly name: string;
  readonly optional: boolean;
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  /** How many arguments a call must pass. */
  readonly required: number;
  /** What a call gives, null included where it is nullable. It is open where nothing is declared. */
  readonly returns: Schema;
  readonly result: Declared | undefined;
}

/** A document that may write `params` and `returns`: a kind's, or an instance's. */
export interface Declarer {
  readonly module: Module;
  readonly place: Place;
  readonly values: Values;
}

export function isCallable(kind: Kind | undefined): kind is Kind & { readonly capability: "Telo.Callable" } {
  return kind?.capability === "Telo.Callable";
}

/** The property that holds the expression from which a kind's result comes, if it has one. */
export const bodyKeyOf: (kind: Kind) => string | undefined = derived(({ schema }) =>
  [...declaredProperties(schema)].find((key) => annotation(propertySchema(schema, key) ?? ANY, "x-telo-returns-from")),
);

function readDeclared(module: Module, place: Place, entry: unknown): Declared {
  const written = recordOf(entry);
  // A bare name is refused by its own rule, and types nothing meanwhile.
  const type = linkIn(module, typeof written.schema === "string" ? undefined : written.schema);
  const schema = type.problems.length > 0 ? ANY : type.schema;
  return { schema, type, nullable: written.nullable === true, written, place };
}

export function parametersOf({ module, place, values }: Declarer): Parameter[] {
  return listOf(values.params).map((entry, index) => {
    const one = readDeclared(module, within(place, "params", index), entry);
    return { ...one, name: textOf(one.written.name) ?? "", optional: one.written.optional === true };
  });
}

export function resultOf({ module, place, values }: Declarer): Declared | undefined {
  return isRecord(values.returns) ? readDeclared(module, within(place, "returns"), values.returns) : undefined;
}

export function declarerOf({ module, place, document }: Kind): Declarer {
  return { module, place, values: document };
}

/** Each half is the nearest declaration of it, whole. */
function nearestSignature(declarers: readonly Declarer[]): Signature {
  const [withParameters, withResult] = ["params", "returns"].map((key) =>
    declarers.find(({ values }) => values[key] !== undefined),
  );
  const parameters = withParameters ? parametersOf(withParameters) : [];
  const result = withResult && resultOf(withResult);
  const required = parameters.findLastIndex(({ optional }) => !optional) + 1;
  return { parameters, required, result, returns: result ? admitted(result) : ANY };
}

/** The kinds of a chain whose halves of a signature are in force, nearest first. */
function signers(kind: Kind): Declarer[] {
  const nearest = kind.nearest(signs);
  const others = ["params", "returns"].map((key) => kind.declaring(key));
  return [nearest, ...others].filter((one) => one !== undefined).map(declarerOf);
}

function signs({ document }: Kind): boolean {
  return document.params !== undefined || document.returns !== undefined;
}

export const kindSignature: (kind: Kind) => Signature = derived((kind) => nearestSignature(signers(kind)));

/** The keys of a signature that an instance writes for itself: its kind opts in by declaring them as properties. */
export function instanceDeclarer({ kind, module, place, values, isSupplied }: Resource): Declarer {
  const invited = kind && !isSupplied ? declaredProperties(kind.schema) : [];
  const keys = ["params", "returns"].filter((key) => invited.includes(key));
  return { module, place, values: Object.fromEntries(keys.map((key) => [key, values[key]])) };
}

/**
 * The signature in force for a resource; undefined where it is no function, or not enough is known of it.
 * Clauses: functions.resource.callable-by-capability, functions.cel.schema-names-shape, functions.cel.schema-own-root,
 * functions.cel.nested-shape, functions.native.abstract-signature.
 */
export const signatureOf: (resource: Resource) => Signature | undefined = derived((resource) => {
  const { kind } = resource;
  if (!isCallable(kind) || kind.isIncomplete) return undefined;
  if (resource.isSupplied && !kind.declaring("params") && !kind.declaring("returns")) return undefined;
  const own = instanceDeclarer(resource);
  // Parameters that are no list have their own diagnostic, and say nothing about a call.
  if (!Array.isArray(own.values.params ?? kind.declaring("params")?.document.params ?? [])) return undefined;
  return nearestSignature([own, ...signers(kind)]);
});

/** The values that a parameter or a result admits. */
export function admitted({ schema, nullable }: Declared): Schema {
  return nullable ? orNull(schema) : schema;
}

/** What an omitted argument takes: the default of its schema, which may be a shape. Undefined where there is none. */
export function defaultOf({ schema, written }: Parameter): unknown {
  return (written.schema instanceof Reference ? schema.$ref : schema)?.default;
}

/**
 * The names that a function's body reads, with their types. An omitted argument with no default is null.
 * Clauses: functions.cel.optional-null, functions.cel.nullable-access.
 */
export const bodyRoots: (resource: Resource) => ReadonlyMap<string, Schema> = derived(
  (resource) =>
    new Map(
      signatureOf(resource)?.parameters.map((one) => [
        one.name,
        one.optional && defaultOf(one) === undefined ? orNull(one.schema) : admitted(one),
      ]),
    ),
);

/**
 * The type of a call's result; an open one where the call reaches no function.
 * Clauses: functions.call.result-typed, functions.design.structural-shapes.
 */
export function resultTypeOf(module: Module, call: ModuleCall): Schema {
  const { found } = lookUpResource(module, call.name);
  return (found && signatureOf(found)?.returns) ?? ANY;
}
