import { knownKind } from "../base/index.ts";
import {
  createdParts,
  declarationsOf,
  forwardedPath,
  type Kind,
  type Module,
  type Resource,
  type Slot,
  slotDeclaredBy,
  slotOf,
  targetOf,
} from "../manifest/index.ts";
import { reachedNodes, type Schema, schemaAt } from "../schema/index.ts";
import { derived, type Path, textsOf, toPointer } from "../values/index.ts";
import { CONSTRAINTS, type Constraint } from "./need.ts";
import { suppliesOf } from "./supply.ts";

/** The slots of a schema that write `observes`. */
export const observingSlots: (schema: Schema) => readonly { slot: Slot; path: Path }[] = derived((schema) =>
  [...reachedNodes(schema)].flatMap(([node, path]) => {
    const slot = slotDeclaredBy(node);
    return slot?.written.observes === undefined ? [] : { slot, path };
  }),
);

export function observedBy(slot: Slot | undefined): Constraint[] {
  return CONSTRAINTS.filter((constraint) => textsOf(slot?.written.observes).includes(constraint));
}

const answersOf: (kind: Kind) => Map<string, readonly Constraint[]> = derived(() => new Map());

/** What is observed of a need written at a path: by the slot there, or by one to which the kind's body forwards it. */
function observedAt(resource: Resource, path: Path): readonly Constraint[] {
  const kind = knownKind(resource);
  if (kind === undefined) return CONSTRAINTS;
  const [answers, pointer] = [answersOf(kind), toPointer(path)];
  const known = answers.get(pointer);
  if (known) return known;
  // A body may hold its own kind.
  answers.set(pointer, []);

  const schema = schemaAt(kind.schema, path);
  const observed = new Set(observedBy(schema && slotOf(schema)));
  for (const part of createdParts(kind)) {
    for (const field of part.layout.expressions) {
      const forwarded = forwardedPath(field);
      if (!forwarded?.every((key, index) => key === path[index])) continue;
      const below = [...field.path, ...path.slice(forwarded.length)];
      if (part.kind?.descendsFrom(kind) && below.length > path.length) continue;
      for (const constraint of observedAt(part, below)) observed.add(constraint);
    }
  }
  answers.set(pointer, [...observed]);
  return [...observed];
}

/** What is observed of each need of a module. It is worked out once for a library, however many paths lead to it. */
const observationsIn: (module: Module) => ReadonlyMap<Resource, ReadonlySet<Constraint>> = derived((module) => {
  const observations = new Map<Resource, Set<Constraint>>();
  const add = (need: Resource, constraints: Iterable<Constraint>): void => {
    observations.set(need, new Set([...(observations.get(need) ?? []), ...constraints]));
  };
  for (const resource of declarationsOf(module).filter(({ home }) => home !== "import")) {
    for (const field of resource.layout.references) {
      const need = targetOf(field).found;
      if (need?.home === "need") add(need, observedAt(resource, field.path));
    }
  }
  for (const { need, source } of suppliesOf(module)) {
    if (source?.home !== "need") continue;
    // A forward that cannot be followed is a mistake of its own, or lies in a library that was not read.
    add(source, need && need.kind === source.kind ? (observationsIn(need.module).get(need) ?? []) : CONSTRAINTS);
  }
  return observations;
});

export function isObserved(need: Resource, constraint: Constraint): boolean {
  return observationsIn(need.module).get(need)?.has(constraint) ?? false;
}
