import type { Module } from "../../manifest/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { type DeclaredName, namesOf } from "../names.ts";

function* clashes(module: Module, ofNeeds: boolean): Iterable<Violation> {
  const fileOf = ({ place }: DeclaredName): number => module.files.indexOf(place.file);
  const taken = new Map<object, Map<string, DeclaredName>>();
  for (const name of namesOf(module)) {
    if (name.namespace === undefined) continue;
    const names = taken.get(name.namespace) ?? new Map<string, DeclaredName>();
    taken.set(name.namespace, names);
    const other = names.get(name.text) ?? name;
    const isEarlier = (fileOf(name) - fileOf(other) || name.place.document - other.place.document) < 0;
    const [first, later] = isEarlier ? [name, other] : [other, name];
    names.set(name.text, first);
    if (other === name || ofNeeds !== (first.what === "need" || later.what === "need")) continue;
    const owner = first.what === "module" ? "the module itself" : `an earlier ${first.what}`;
    const code = first.what === "import" && later.what === "import" ? "DUPLICATE_IMPORT_ALIAS" : undefined;
    yield { place: later.place, code, message: `the ${later.what} '${name.text}' has the name of ${owner}` };
  }
}

const DUPLICATE = { code: "DUPLICATE_RESOURCE_NAME", twin: "ERR_DUPLICATE_RESOURCE", of: "module" } as const;

/**
 * A module's resources, kinds, needs, aliases and own name share one namespace; a scope and a template body each have
 * another. Base language: names.
 * Clauses: contract.base.includes, functions.design.one-namespace.
 */
export const namesAreUnique: Rule = {
  ...DUPLICATE,
  clauses: ["contract.base.names"],
  check: (module: Module) => clashes(module, false),
};

/** A clash with a need is a defect of the need table, which an importer is told of too. */
export const needNamesAreUnique: Rule = {
  ...DUPLICATE,
  clauses: ["needs.read.one-namespace", "needs.read.namespace-details"],
  inImports: "at-import",
  check: (module: Module) => (module.document.needs === undefined ? [] : clashes(module, true)),
};
