import type { Kind } from "../manifest/index.ts";
import { pairedPath, pairingMark } from "../meaning/index.ts";
import { branches, fragments, itemSchema, ownNodes, propertySchema, type Schema } from "../schema/index.ts";
import { derived, type Path, toPointer } from "../values/index.ts";
import type { Annotated } from "./schemas.ts";

/** A field that says whose values it holds. */
export interface DeclaredPairing {
  readonly field: Schema;
  /** Undefined where the field is inherited. */
  readonly path: Path | undefined;
  /** The schema that its pointer names, if any. */
  readonly target: Schema | undefined;
  /** The same for two pairings exactly when they name one place. */
  readonly key: string;
}

/** A node's path, less the steps into some compositions that end it. */
export function outerPath(path: Path, keywords: readonly unknown[] = ["allOf", "anyOf", "oneOf"]): Path {
  const isBranch = typeof path.at(-1) === "number" && keywords.includes(path.at(-2));
  return isBranch ? outerPath(path.slice(0, -2), keywords) : path;
}

export function mayBeText(schema: Schema): boolean {
  return branches(schema).includes(fragments.Text);
}

function schemaAtPointer(holder: Schema | undefined, pointer: readonly string[]): Schema | undefined {
  return pointer.reduce<Schema | undefined>(
    (node, key) =>
      node && (propertySchema(node, key) ?? (/^\d+$/.test(key) ? itemSchema(node, Number(key)) : undefined)),
    holder,
  );
}

function pairsSomeField({ ownSchema }: Kind): boolean {
  return [...ownNodes(ownSchema.schema).keys()].some(({ properties = {} }) =>
    Object.values(properties).some((field) => pairingMark(field) !== undefined),
  );
}

export const declaredPairings: (schema: Annotated) => readonly DeclaredPairing[] = derived(({ nodes, root, kind }) => {
  if (kind && !kind.nearest(pairsSomeField)) return [];
  const whole = kind?.schema ?? root;
  const pairings: DeclaredPairing[] = [];
  // The text may be declared by another part of the same object, which the walk has met before any of its parts.
  const objects = new Map<string, Schema>();
  for (const [node, path] of nodes) {
    const holder = path.length === 0 ? whole : node;
    if (holder.allOf ?? holder.anyOf ?? holder.oneOf) objects.set(toPointer(path), holder);
    for (const [name, field] of Object.entries(holder.properties ?? {})) {
      if (pairingMark(field) === undefined) continue;
      const pointer = pairedPath(field) ?? [];
      const object = objects.get(toPointer(outerPath(path)));
      pairings.push({
        field,
        path: nodes.has(field) ? [...path, "properties", name] : undefined,
        target:
          pointer.length === 0 ? undefined : (schemaAtPointer(holder, pointer) ?? schemaAtPointer(object, pointer)),
        key: toPointer([...outerPath(path, ["allOf"]), ...pointer.flatMap((step) => ["properties", step])]),
      });
    }
  }
  return pairings;
});
