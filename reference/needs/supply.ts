import { type Field, type Import, lookUpResource, type Module, Reference, type Resource } from "../manifest/index.ts";
import { derived, isRecord } from "../values/index.ts";
import { needsOf } from "./need.ts";

/** One entry of an import's `needs:`. */
export interface Supply {
  readonly entry: Import;
  readonly name: string;
  readonly field: Field;
  /** The library's need of that name. */
  readonly need: Resource | undefined;
  /** What a whole supply names, where the importer itself declares that. */
  readonly source: Resource | undefined;
}

export const suppliesAt: (entry: Import) => ReadonlyMap<string, Supply> = derived((entry) => {
  const written = entry.resource.fieldAt(["needs"]);
  const supplies = new Map<string, Supply>();
  for (const [name, field] of (isRecord(written?.value) && written.children) || []) {
    const named =
      field.value instanceof Reference ? lookUpResource(entry.resource.module, field.value.target) : undefined;
    const need = entry.module && needsOf(entry.module).get(name);
    supplies.set(name, { entry, name, field, need, source: named?.through.length === 0 ? named.found : undefined });
  }
  return supplies;
});

export const suppliesOf: (importer: Module) => readonly Supply[] = derived(({ imports }) =>
  [...imports.values()].flatMap((entry) => [...suppliesAt(entry).values()]),
);

/** The library's needs that an import leaves to rise. */
export const unsuppliedAt: (entry: Import) => readonly Resource[] = derived((entry) =>
  entry.module ? [...needsOf(entry.module).values()].filter(({ name }) => !suppliesAt(entry).has(name)) : [],
);

/** How a message names the need that a supply is for. */
export function targetName({ entry, name }: Supply): string {
  return `'${entry.alias}.${name}'`;
}
