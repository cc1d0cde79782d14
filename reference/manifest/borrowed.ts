import { annotation, conjuncts, provenanceOf, type Schema } from "../schema/index.ts";
import { derived, isRecord, type Path, textOf, valueAt } from "../values/index.ts";
import type { Block } from "./block.ts";
import type { Kind } from "./kind.ts";
import { lookUpKind, lookUpResource } from "./lookup.ts";
import type { Module } from "./module.ts";
import type { Resource } from "./resource.ts";
import { Reference } from "./tags.ts";

const KEY = "x-telo-schema-from";
const locationOf = derived((node: Schema) => annotation(node, KEY));

/** The schema that a node's `x-telo-schema-from` names: a part of the schema of a kind, or of a sibling's kind. */
export function borrowedSchema(node: Schema, resource: Resource, path: Path, block: Block): Schema | undefined {
  const location = locationOf(node);
  if (typeof location !== "string") return undefined;
  const fromRoot = location.startsWith("/");
  const [anchor = "", ...rest] = location.slice(fromRoot ? 1 : 0).split("/");

  let kind: Kind | undefined;
  if (anchor.includes(".")) {
    const owner = provenanceOf(conjuncts(node).find((part) => KEY in part) as Schema)?.owner as Module;
    kind = lookUpKind(owner, anchor).found;
  } else {
    const sibling = valueAt(resource.values, [...(fromRoot ? [] : path.slice(0, -1)), anchor]);
    if (sibling instanceof Reference) kind = lookUpResource(resource.module, sibling.target, block).found?.kind;
    else if (isRecord(sibling)) kind = lookUpKind(resource.module, textOf(sibling.kind) ?? "").found;
  }
  const found = kind && valueAt(kind.schema, rest);
  return isRecord(found) ? found : undefined;
}
