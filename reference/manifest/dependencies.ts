import { derived } from "../values/index.ts";
import { bodyDeclarations, withNested } from "./declarations.ts";
import type { Field } from "./fields.ts";
import type { Kind } from "./kind.ts";
import { isOutOfSight, type Lookup, lookUpKind, lookUpResource, targetOf } from "./lookup.ts";
import type { Resource } from "./resource.ts";
import { namesShape } from "./slots.ts";
import { Reference } from "./tags.ts";
import { isUnfollowed } from "./unfollowed.ts";

/** An edge to a declaration of the same module. What lies behind an import is reached through the import. */
export interface Dependency {
  readonly on: Resource;
  /** A hard edge must be met, so a loop of them is a cycle. A soft one only improves the order. */
  readonly hard: boolean;
  readonly field?: Field;
}

function edge({ found, through }: Lookup<Resource | Kind>, hard: boolean, field?: Field): Dependency[] {
  const on = through[0]?.resource ?? found;
  return on !== undefined && "home" in on ? [{ on, hard, field }] : [];
}

/** The resources whose `status` a field reads. */
export function statusReads({ expression, resource, block }: Field): Lookup<Resource>[] {
  return (expression?.reads ?? []).flatMap(([root, ...names]) => {
    const length = root === "resources" ? names.indexOf("status") : -1;
    const read = length > 0 ? lookUpResource(resource.module, names.slice(0, length).join("."), block) : undefined;
    return read?.found?.kind?.declaring("status") ? read : [];
  });
}

/** A provider has its status once it has initialized. Any other resource has one only when it runs. */
export function reportsAtInit(resource: Resource | undefined): boolean {
  return resource?.kind?.capability === "Telo.Provider" && resource.home !== "scoped";
}

/** The edges that a declaration's own fields make. */
export const ownDependencies: (resource: Resource) => readonly Dependency[] = derived((resource) => {
  const { module, layout } = resource;
  return [
    ...edge(lookUpKind(module, resource.kindName), false),
    ...layout.references.flatMap((field) => {
      const { slot } = field;
      const isHeld = slot ? !slot.isStep && !namesShape(slot) : resource.home === "import";
      return edge(targetOf(field), isHeld, field);
    }),
    ...layout.expressions.flatMap((field) => [
      ...field.expression.moduleCalls.flatMap((call) => edge(lookUpResource(module, call.name), true, field)),
      ...field.expression.reads.flatMap(([root, name]) => {
        const found = root === "resources" && name !== undefined ? field.block.find(name) : undefined;
        return edge({ found, through: [] }, false, field);
      }),
      ...statusReads(field).flatMap((read) =>
        field.evaluation === "compile" && reportsAtInit(read.found) ? edge(read, true, field) : [],
      ),
    ]),
  ];
});

function makesEdges(kind: Kind): boolean {
  return kind.parent?.module !== kind.module || bodyDeclarations(kind).length > 0;
}

/** The edges that a kind's bodies and ancestors make, as far as they stay in its own module. */
const kindDependencies: (kind: Kind) => readonly Dependency[] = derived((first) => {
  const { module } = first;
  const edges: Dependency[] = [];
  const kinds = new Set([first]);
  for (const kind of kinds) {
    const parts = bodyDeclarations(kind);
    edges.push(...edge(lookUpKind(module, kind.parentName ?? ""), false), ...parts.flatMap(ownDependencies));
    for (const next of [kind.parent?.nearest(makesEdges), ...parts.map((part) => part.kind)])
      if (next?.module === module) kinds.add(next);
  }
  return edges.filter(({ on }) => on.block === module.block);
});

/** Every edge of a declaration: its own, its scoped declarations', and those of its kind's body. */
export const dependenciesOf: (resource: Resource) => readonly Dependency[] = derived((resource) => {
  const { kind, module, layout } = resource;
  const scoped = withNested(layout.nested.filter(({ block }) => block !== resource.block));
  return [
    ...ownDependencies(resource),
    ...scoped.flatMap(ownDependencies).map(({ on }) => ({ on, hard: false })),
    ...(kind?.module === module && !resource.isSupplied
      ? kindDependencies(kind).map(({ on, hard }) => ({ on, hard }))
      : []),
  ];
});

/** Whether a declaration cannot be created without a remote module that no cache holds. */
export const needsUncached: (resource: Resource) => boolean = derived((resource) => {
  const { module, home, name, kind, layout } = resource;
  if (resource.hasUncachedKind || (home === "import" && module.imports.get(name)?.problem === "remote")) return true;
  const lookups = [
    ...layout.references.filter(({ value }) => value instanceof Reference).map(targetOf),
    ...layout.expressions.flatMap(({ expression }) =>
      expression.moduleCalls.map((call) => lookUpResource(module, call.name)),
    ),
  ];
  if (lookups.some(isOutOfSight) || isUnfollowed(resource)) return true;
  const isPart = home === "base" || home === "dispatch";
  return (
    !isPart &&
    (kind?.chain ?? []).some(({ body }) => [body.base, body.dispatch].some((part) => part && needsUncached(part)))
  );
});
