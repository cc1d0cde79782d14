// No import alias hides a variable that a kind in use gives its expressions (CEL functions, "How a call resolves").
import { declarationsOf, type Kind } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { ANY, declaredProperties, reachedNodes } from "../../schema/index.ts";
import { derived } from "../../values/index.ts";

const variablesOf: (kind: Kind) => readonly string[] = derived(({ schema }) =>
  [...reachedNodes(schema).keys()].flatMap((node) => declaredProperties(node["x-telo-context"] ?? ANY)),
);

export const aliasesShadowNoContext: Rule = {
  clauses: ["functions.resolve.alias-shadows-context"],
  code: "IMPORT_ALIAS_SHADOWS_CONTEXT",
  of: "module",
  *check(module) {
    const used = new Set(declarationsOf(module).flatMap(({ kind, isSupplied }) => (kind && !isSupplied ? kind : [])));
    for (const { alias, resource } of module.imports.values()) {
      const kind = [...used].find((one) => variablesOf(one).includes(alias));
      if (kind === undefined) continue;
      yield { place: resource.place, message: `the alias '${alias}' hides a variable that ${kind.canonical} provides` };
    }
  },
};
