import { evaluationMark, type Field, type Kind, type Resource } from "../../manifest/index.ts";
import { ANY, declaredProperties, type Schema, TEXT } from "../../schema/index.ts";
import { derived } from "../../values/index.ts";
import { contractOf, kindContract } from "../contracts/resolution.ts";
import { bodyRoots, isCallable } from "../signatures/signature.ts";
import { bindingsIn, contextRoots, contextsAt } from "./context-roots.ts";
import { moduleRoots } from "./module-roots.ts";
import { errorRoot, isTarget, namedSteps, outputAt, stepsType } from "./steps.ts";
import { typeOf } from "./type-of.ts";

/** The roots that a field has beside those of its module. */
export interface LocalRoots {
  readonly roots: ReadonlyMap<string, Schema>;
  /** A function's body sees nothing of its module. */
  readonly isSealed?: boolean;
  /** A context that admits other properties binds names that nobody declared. */
  readonly isOpen?: boolean;
}

const NONE: LocalRoots = { roots: new Map() };

const selfRoots: (definition: Kind) => LocalRoots = derived(({ schema, isIncomplete }) => {
  const names = declaredProperties(schema);
  const own = { properties: { name: TEXT }, ...(names.length === 0 && { additionalProperties: ANY }) };
  const named = names.includes("name") ? schema : { allOf: [own, schema] };
  return { roots: new Map([["self", isIncomplete ? ANY : named]]) };
});

const stepsRoot: (resource: Resource) => Schema = derived((resource) =>
  stepsType(resource, (field) => typeOf(field).type),
);

/** What a definition's `inputs:` and `result:` map from. */
function mappingRoots({ resource, path }: Field, definition: Kind): [string, Schema][] {
  if (path[0] === "inputs" && definition.capability !== "Telo.Provider") {
    return [["inputs", kindContract(definition, "inputType")?.schema ?? ANY]];
  }
  if (path[0] !== "result") return [];
  if (definition.isTemplate)
    return [["result", outputAt(resource.fieldAt(["invoke"]) ?? resource.fieldAt(["provide"]))]];
  return [["result", (definition.parent && kindContract(definition.parent, "outputType")?.schema) ?? ANY]];
}

const mapsOrImplements = (kind: Kind): boolean => !kind.inheritsController || kind.document.inputs !== undefined;

/** The ancestor whose contract an inherited controller is called by, where a mapping lies between. */
const mappedOnto: (kind: Kind) => Kind | undefined = derived((kind) => {
  let onto: Kind | undefined;
  for (let one = kind.nearest(mapsOrImplements); one?.inheritsController; one = onto?.nearest(mapsOrImplements)) {
    onto = one.parent;
  }
  return onto;
});

/** What the controller is handed, which is what it evaluates a region over. */
function ownInputs(resource: Resource, declared: Schema = ANY): [string, Schema] {
  const onto = resource.kind && mappedOnto(resource.kind);
  const contract = onto ? kindContract(onto, "inputType", resource) : contractOf(resource, "inputType");
  return ["inputs", contract?.schema ?? declared];
}

/** What a field adds to the roots above it. */
function addedRoots(field: Field, contexts: readonly Schema[], above: LocalRoots): [string, Schema][] {
  const { resource, schema, path } = field;
  if (isTarget(field)) return [["steps", stepsRoot(resource)]];
  if (resource.home === "dispatch" && resource.definition) {
    return path.length === 1 ? mappingRoots(field, resource.definition) : [];
  }
  const added: [string, Schema][] = [];
  if (field.isStep || (schema && evaluationMark(schema) === "runtime")) {
    if (namedSteps(resource).length > 0) added.push(["steps", stepsRoot(resource)]);
    const bindsInputs = field.isStep || (contexts.length === 0 && field.parent?.evaluation !== "runtime");
    if (bindsInputs && !above.roots.has("inputs")) added.push(ownInputs(resource));
  }
  for (const [name, type] of contexts.flatMap((context) => contextRoots(context, field))) {
    if (name === "inputs") added.push(ownInputs(resource, type));
    else if (name !== "steps" || namedSteps(resource).length === 0) added.push([name, type]);
  }
  const error = errorRoot(field) ?? contextsAt(schema, "x-telo-error-context")[0];
  if (error) added.push(["error", error]);
  return added;
}

/** A kind that no cache holds may bind any name. What the resource itself declares is known all the same. */
function outermostRoots(resource: Resource): LocalRoots {
  const own = resource.definition ? selfRoots(resource.definition) : NONE;
  if (!resource.hasUncachedKind) return own;
  const roots = new Map(own.roots);
  const inputs = resource.values.inputType === undefined ? undefined : resource.typeAt(["inputType"]);
  if (inputs?.problems.length === 0) roots.set("inputs", inputs.schema);
  if (namedSteps(resource).length > 0) roots.set("steps", stepsRoot(resource));
  return { roots, isOpen: true };
}

/** An inner region adds to an outer one, and wins where both bind a name. */
export const localRoots: (field: Field) => LocalRoots = derived((field) => {
  const { parent, resource, schema } = field;
  const above = parent ? localRoots(parent) : outermostRoots(resource);
  const contexts = contextsAt(schema, "x-telo-context");
  if (contexts.some((context) => context["x-telo-context-parameters-from"])) {
    // Only the parameters of a function are modelled.
    return isCallable(resource.kind) ? { roots: bodyRoots(resource), isSealed: true } : { ...above, isOpen: true };
  }
  const bindings = contexts.flatMap((context) => bindingsIn(context, resource).map(([name]) => [name, ANY] as const));
  const added = [...bindings, ...addedRoots(field, contexts, above)];
  const isOpen = above.isOpen || contexts.some((context) => context.additionalProperties);
  return added.length === 0 && !isOpen ? above : { ...above, isOpen, roots: new Map([...above.roots, ...added]) };
});

/** The names that a binding's own expression has in scope, other than the bindings. */
export function namesBeside({ parent, resource }: Field): string[] {
  const added = parent ? addedRoots(parent, contextsAt(parent.schema, "x-telo-context"), NONE) : [];
  const own = resource.definition ? ["self"] : [];
  return [...moduleRoots(resource.module).keys(), "resources", ...own, ...added.map(([name]) => name)];
}
