// Every import of a shared library supplies a need identically, or none does.
// Declaring a need: "One fulfilment per module instance". The kernel compares computed values as each import is created.
import { type Field, type Import, isTagged, type Kind, type Module, modulesOf } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { decodeValue, fillDefaults, normalizeScalars } from "../../schema/index.ts";
import { getOwn, isRecord, sameValue } from "../../values/index.ts";
import { fieldsOf, isFulfilment, needsOf, needTypeOf, readingSchema } from "../need.ts";
import { type Supply, suppliesAt } from "../supply.ts";

function isLiteral(field: Field | undefined): boolean {
  return !isTagged(field?.value) && [...(field?.children?.values() ?? [])].every(isLiteral);
}

/** The built value of each field that is known before running; undefined for one that is known to be left out. */
function knownFields({ field, source }: Supply, type: Kind): ReadonlyMap<string, unknown> {
  const map = source && isFulfilment(source) ? source.fieldAt(["fields"]) : field;
  const schema = readingSchema(type);
  const built = normalizeScalars(schema, decodeValue(schema, fillDefaults(schema, map?.value)).value);
  if (!isRecord(built)) return new Map();
  const known = [...fieldsOf(type).keys()].filter((name) => isLiteral(map?.children?.get(name)));
  return new Map(known.map((name) => [name, getOwn(built, name)]));
}

/** Two imports that are known to differ. */
function disagreement(imports: readonly Import[], name: string, type: Kind): [Import, Import] | undefined {
  const supplies = imports.flatMap((entry) => suppliesAt(entry).get(name) ?? []);
  const silent = imports.find((entry) => !suppliesAt(entry).has(name));
  if (silent) return supplies[0] && [supplies[0].entry, silent];

  const firsts = new Map<string, { entry: Import; value: unknown }>();
  for (const supply of supplies) {
    for (const [field, value] of knownFields(supply, type)) {
      const first = firsts.get(field) ?? { entry: supply.entry, value };
      firsts.set(field, first);
      if (first.value !== value && !sameValue(first.value, value)) return [first.entry, supply.entry];
    }
  }
  return undefined;
}

export const sharedSuppliesAgree: Rule = {
  clauses: ["needs.instance.shared-agree", "needs.instance.shared-all-or-none", "needs.instance.shared-details"],
  code: "SHARED_LIBRARY_CONFLICT",
  twin: "ERR_SHARED_LIBRARY_CONFLICT",
  of: "entry",
  *check(entry) {
    const modules = modulesOf(entry);
    const importsOf = (library: Module): Import[] =>
      [...modules.keys()].flatMap(({ imports }) => [...imports.values()].filter(({ module }) => module === library));
    for (const library of [...modules.keys()].filter((module) => module.isShared && needsOf(module).size > 0)) {
      const imports = importsOf(library);
      for (const [name, need] of needsOf(library)) {
        const type = needTypeOf(need);
        const pair = (type && disagreement(imports, name, type)) ?? [];
        const aliases = pair.map(({ alias, resource }) => `'${alias}' in '${resource.module.name}'`).join(" and ");
        const message = `'${library.name}' is shared, and the imports ${aliases} do not supply needs.${name} identically`;
        for (const { resource } of pair) yield { place: resource.place, message };
      }
    }
  },
};
