import { type Import, isTagged, type Module, modulesOf, targetOf } from "../../manifest/index.ts";
import { INPUT_BLOCKS, inputTypeOf } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { decodeValue, fillDefaults, normalizeScalars } from "../../schema/index.ts";
import { recordOf, sameValue, valueAt } from "../../values/index.ts";

/** What an import gives one input, decoded; undefined where that is not known before running. */
function given({ resource }: Import, library: Module, block: string, name: string): unknown {
  if (block === "resources") {
    const field = resource.fieldAt([block, name]);
    const target = field && targetOf(field).found;
    return target?.isSupplied ? undefined : target;
  }
  const isComputed = resource.fields.some(
    ({ value, path }) => isTagged(value) && path[0] === block && (path[1] ?? name) === name,
  );
  if (isComputed) return undefined;
  const entry = recordOf(valueAt(library.document, [block, name]));
  const written = valueAt(resource.values, [block, name]);
  const { schema } = inputTypeOf(library, entry);
  const value = written === undefined ? entry.default : written;
  return normalizeScalars(schema, decodeValue(schema, fillDefaults(schema, value)).value);
}

/**
 * Every import of a shared library supplies it the same. Base language: `lifecycle:`. What only running can tell, the
 * kernel compares when each import initializes.
 */
export const sharedImportsAgree: Rule = {
  clauses: ["contract.base.lifecycle"],
  code: "SHARED_LIBRARY_CONFLICT",
  of: "entry",
  *check(entry) {
    const modules = [...modulesOf(entry).keys()];
    for (const library of modules.filter(({ isShared }) => isShared)) {
      const imports = modules.flatMap((one) => [...one.imports.values()].filter(({ module }) => module === library));
      for (const block of [...INPUT_BLOCKS, "resources"]) {
        for (const name of Object.keys(recordOf(library.document[block]))) {
          const [first, ...rest] = imports
            .map((one) => ({ ...one, value: given(one, library, block, name) }))
            .filter(({ value }) => value !== undefined);
          const other = rest.find(
            ({ value }) => value !== first?.value && (block === "resources" || !sameValue(value, first?.value)),
          );
          if (first === undefined || other === undefined) continue;
          const message = `'${library.name}' is shared, and the imports '${first.alias}' and '${other.alias}' give it a different ${block}.${name}`;
          for (const { resource } of [first, other]) yield { place: resource.place, message };
        }
      }
    }
  },
};
