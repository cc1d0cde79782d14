import { derived } from "../values/index.ts";
import type { Block } from "./block.ts";
import type { Field } from "./fields.ts";
import type { Kind } from "./kind.ts";
import type { Module } from "./module.ts";
import type { Resource } from "./resource.ts";

/** Some declarations, each followed by every inline and scoped one within it. */
export function withNested(resources: readonly Resource[]): Resource[] {
  return resources.flatMap((resource) => [resource, ...withNested(resource.layout.nested)]);
}

/** Every declaration in a definition's template body and mappings. */
export const bodyDeclarations: (kind: Kind) => readonly Resource[] = derived(({ body }) =>
  withNested([...body.block.declared, ...[body.base, body.dispatch].filter((part) => part !== undefined)]),
);

/** Every declaration that a module writes, wherever it is written. Its needs and resource inputs are among them. */
export const declarationsOf: (module: Module) => readonly Resource[] = derived((module) => [
  ...withNested([module.header, ...module.block.declared]),
  ...module.declaredKinds.flatMap(bodyDeclarations),
]);

/** What is created when a block is entered: its named declarations, and the inline ones that see no inner block. */
export function membersOf(block: Block, module: Module): readonly Resource[] {
  return membersByBlock(module).get(block) ?? [];
}

const membersByBlock: (module: Module) => Map<Block, Resource[]> = derived((module) => {
  const members = new Map<Block, Resource[]>();
  for (const resource of declarationsOf(module)) {
    if (resource.home === "header" || resource.home === "base" || resource.home === "dispatch") continue;
    const siblings = members.get(resource.block) ?? [];
    members.set(resource.block, siblings);
    siblings.push(resource);
  }
  return members;
});

/** A kind with a controller of its own has no parts, and hides those of its ancestors. */
function decidesParts(kind: Kind): boolean {
  return kind.implementation === kind || kind.body.base !== undefined;
}

function hasMappings({ body }: Kind): boolean {
  return body.base !== undefined || body.dispatch !== undefined;
}

/** The declarations into which an instance of a kind hands on its configuration. */
export function createdParts(kind: Kind | undefined): readonly Resource[] {
  const creating = kind?.nearest(decidesParts);
  return creating ? bodyDeclarations(creating) : [];
}

/** What a call of a resource enters: its own fields, and the mappings and targets of its kind. */
export function enteredRoots(resource: Resource): Field[] {
  const parts = (resource.kind?.allThat(hasMappings) ?? []).flatMap(({ body }) => [body.base, body.dispatch]);
  return [resource, ...parts].flatMap((part) => part?.fields[0] ?? []);
}
