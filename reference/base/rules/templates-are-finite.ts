import { type Kind, type Module, membersOf, sortByEdges } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { derived } from "../../values/index.ts";
import { routeOf } from "../reading.ts";

/** The kinds that are created with each instance of a kind. A scope's are created only when it runs. */
function createdWith(kind: Kind): Kind[] {
  const entries = membersOf(kind.body.block, kind.module).flatMap((entry) => entry.kind ?? []);
  // A loop of `extends` alone is reported as that.
  return kind.parent && !kind.isIncomplete && kind.inheritsController ? [kind.parent, ...entries] : entries;
}

/** A template that holds two of another doubles it, so a few kinds can come to more than any machine holds. */
const MOST_CREATED = 100_000;

/** How many declarations one instance of each kind of a module comes to, smallest parts first. */
const sizesOf: (module: Module) => ReadonlyMap<Kind, number> = derived((module) => {
  const sizes = new Map<Kind, number>();
  const sizeOf = (kind: Kind): number => (kind.module === module ? sizes : sizesOf(kind.module)).get(kind) ?? 1;
  for (const kind of sortByEdges(module.declaredKinds, createdWith).order) {
    sizes.set(
      kind,
      createdWith(kind).reduce((sum, part) => sum + sizeOf(part), 1),
    );
  }
  return sizes;
});

/** Creating a template's entries comes to an end. Base language: template bodies. */
export const templatesAreFinite: Rule = {
  clauses: ["contract.base.creation-order"],
  code: "DEPENDENCY_CYCLE",
  twin: (code) => (code === "DEPENDENCY_CYCLE" ? "ERR_CIRCULAR_DEPENDENCY" : "ERR_MANIFEST_VALIDATION_FAILED"),
  of: "module",
  *check(module) {
    const [excessive] = [...sizesOf(module)].find(([, size]) => size > MOST_CREATED) ?? [];
    if (excessive) {
      const message = `each '${excessive.name}' comes to more than ${MOST_CREATED} resources`;
      yield { place: excessive.at("metadata", "name"), code: "SCHEMA_VIOLATION", message };
    }
    for (const loop of sortByEdges(module.declaredKinds, createdWith).loops) {
      const [first] = loop as [Kind];
      yield { place: first.at("metadata", "name"), message: `each '${first.name}' holds another: ${routeOf(loop)}` };
    }
  },
};
