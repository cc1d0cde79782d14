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
export function borrowedSchema(
  node: Schema,
  path: Path,
  kindAt: (sibling: Path) => Kind | undefined,
): Schema | undefined {
  const location = locationOf(node);
  if (typeof location !== "string") return undefined;
  const fromRoot = location.startsWith("/");
  const [anchor = "", ...rest] = location.slice(fromRoot ? 1 : 0).split("/");

  const owner = (): Module => provenanceOf(conjuncts(node).find((part) => KEY in part) as Schema)?.owner as Module;
  const kind = anchor.includes(".")
    ? lookUpKind(owner(), anchor).found
    : kindAt([...(fromRoot ? [] : path.slice(0, -1)), anchor]);
  const found = kind && valueAt(kind.schema, rest);
  return isRecord(found) ? found : undefined;
}

/** The kind of what a resource names or declares at a path, for use while its fields are still being laid out. */
export function writtenKindAt({ module, values }: Resource, path: Path, block: Block): Kind | undefined {
  const written = valueAt(values, path);
  if (written instanceof Reference) return lookUpResource(module, written.target, block).found?.kind;
  return isRecord(written) ? lookUpKind(module, textOf(written.kind) ?? "").found : undefined;
}
