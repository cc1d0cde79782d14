import {
  createdParts,
  declarationsOf,
  type Field,
  forwardedPath,
  type Import,
  type Kind,
  type Module,
  type Resource,
  type Slot,
  slotOf,
  targetOf,
} from "../manifest/index.ts";
import { bodyKeyOf, fieldsUnder, isCallable } from "../meaning/index.ts";
import { reachedNodes, type Schema } from "../schema/index.ts";
import { derived, derivedAlong, formatPath, type Path } from "../values/index.ts";

/** What stands between a written value and plain data. */
interface Contents {
  readonly obstacle?: string;
  /** The resource inputs that it reaches, which each import supplies. */
  readonly inputs: readonly string[];
  /** The `self.<path>` forwards that it reaches, which each consumer writes. They are joined by dots. */
  readonly forwards: readonly string[];
}

type Known = (resource: Resource) => Contents | undefined;

const DATA: Contents = { inputs: [], forwards: [] };
const blocked = (obstacle: string): Contents => ({ ...DATA, obstacle });

/** Clauses: functions.data.slot-uses. */
export function isDataSlot(slot: Slot | undefined): boolean {
  return slot !== undefined && slot.uses.length > 0 && slot.uses.every((use) => use === "dependency");
}

/** Clauses: contract.functions.native.definition. */
export function isNative(kind: Kind | undefined): boolean {
  return isCallable(kind) && bodyKeyOf(kind) === undefined;
}

function together(parts: readonly Contents[]): Contents {
  return {
    obstacle: parts.find(({ obstacle }) => obstacle)?.obstacle,
    inputs: [...new Set(parts.flatMap(({ inputs }) => inputs))],
    forwards: [...new Set(parts.flatMap(({ forwards }) => forwards))],
  };
}

function suppliedAt({ resource }: Import, input: string): Field[] {
  const field = resource.fieldAt(["resources", input]);
  return field ? [field] : [];
}

function contentsAt(field: Field, known: Known): Contents {
  const { resource, expression, evaluation, slot } = field;
  const holds = (what: string): Contents => blocked(`'${resource.name}' holds ${what} at ${formatPath(field.path)}`);
  const forwarded = forwardedPath(field);
  if (forwarded) return { ...DATA, forwards: [forwarded.join(".")] };
  if (field.scope) return holds("a scope");
  if (field.isStep) return holds("a step");
  if (expression && evaluation !== "compile" && evaluation !== "accessor") {
    return holds("an expression that is evaluated after creation");
  }
  const { found, through } = targetOf(field);
  if (slot === undefined || found === undefined) return DATA;
  if (resource.definition?.isTemplate && found.block === resource.module.block) {
    return blocked(`an entry of a template does not reach '${found.name}', a resource of the defining module`);
  }
  let contents = known(found) ?? holds("a reference that leads back to it");
  // What a library was handed is its importer's, so it is followed back out through each import.
  for (const entry of through.toReversed()) {
    const supplied = contents.inputs.flatMap((input) => suppliedAt(entry, input));
    contents = together([{ ...contents, inputs: [] }, ...supplied.map((one) => contentsAt(one, known))]);
  }
  return contents;
}

function referentsOf(resource: Resource): Resource[] {
  return resource.layout.references.flatMap((field) => {
    const { found, through } = targetOf(field);
    return field.slot && found ? [found, ...through.flatMap((entry) => referentsOf(entry.resource))] : [];
  });
}

const contentsOf: (resource: Resource) => Contents = derivedAlong<Resource, Contents>(
  referentsOf,
  (resource, known) => {
    if (resource.kind?.form === "need-type") return blocked(`'${resource.name}' is a need`);
    if (resource.home === "input") return { ...DATA, inputs: [resource.name] };
    return together(resource.fields.map((field) => contentsAt(field, known)));
  },
);

export function contentsOfField(field: Field): Contents {
  return contentsAt(field, contentsOf);
}

const holdsDataSlot: (schema: Schema) => boolean = derived((schema) =>
  [...reachedNodes(schema).keys()].some((node) => isDataSlot(slotOf(node))),
);

/** A field that a function receives: whole, or only the part at `rest` of what it forwards. */
interface Delivery {
  readonly field: Field;
  readonly rest?: Path;
}

/** What a consumer wrote at a path: the fields there, or the expression above them. */
function writtenAt(resource: Resource, path: readonly string[]): Delivery[] {
  const { field, rest } = resource.fieldCovering(path);
  if (field === undefined || (rest.length > 0 && !field.expression)) return [];
  return fieldsUnder(field).map((one) => ({ field: one, rest }));
}

function forwardsIn({ field, rest = [] }: Delivery): readonly string[] {
  return contentsOfField(field).forwards.map((path) => [path, ...rest].join("."));
}

function delivered(resource: Resource, forwardsOf: (kind: Kind) => readonly string[] | undefined): Delivery[] {
  const { kind, layout, module } = resource;
  const entry = resource.home === "import" ? module.imports.get(resource.name) : undefined;
  const whole = (fields: readonly Field[]): Delivery[] => fields.map((field) => ({ field }));
  if (entry?.module) return whole(inputsDelivered(entry.module).flatMap((input) => suppliedAt(entry, input)));
  if (kind === undefined) return [];
  if (!isNative(kind) || kind.declaring("base")) {
    return (forwardsOf(kind) ?? []).flatMap((path) => writtenAt(resource, path.split(".")));
  }
  return whole([
    ...layout.references.filter(({ slot }) => isDataSlot(slot)),
    ...layout.expressions.filter((one) => !one.slot && one.schema && forwardedPath(one) && holdsDataSlot(one.schema)),
  ]);
}

const forwardsDelivered: (kind: Kind) => readonly string[] = derivedAlong<Kind, readonly string[]>(
  (kind) => createdParts(kind).flatMap((part) => part.kind ?? []),
  (kind, known) => [...new Set(createdParts(kind).flatMap((part) => delivered(part, known).flatMap(forwardsIn)))],
);

const inputsDelivered: (library: Module) => readonly string[] = derived((library) =>
  library.document.resources === undefined
    ? []
    : together(declarationsOf(library).flatMap(deliveredFields).map(contentsOfField)).inputs,
);

/** The fields of a declaration that end up in a native function as data: its own, its template's or its library's. */
export function deliveredFields(resource: Resource): Field[] {
  return delivered(resource, forwardsDelivered).map(({ field }) => field);
}
