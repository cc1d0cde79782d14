import { type Kind, membersOf, sortByEdges } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { derivedAlong } from "../../values/index.ts";
import { routeOf } from "../reading.ts";

/** The kinds that are created with each instance of a kind. A scope's are created only when it runs. */
function createdWith(kind: Kind): Kind[] {
  const entries = membersOf(kind.body.block, kind.module).flatMap((entry) => entry.kind ?? []);
  // A loop of `extends` alone is reported as that.
  return kind.parent && !kind.isIncomplete && kind.inheritsController ? [kind.parent, ...entries] : entries;
}

/** A template that holds two of another doubles it, so a few kinds can come to more than any machine holds. */
const MOST_CREATED = 100_000;

/** How many declarations one instance of a kind comes to. */
const sizeOf = derivedAlong<Kind, number>(createdWith, (kind, known) =>
  createdWith(kind).reduce((sum, part) => sum + (known(part) ?? 1), 1),
);

/** Creating a template's entries comes to an end. Base language: template bodies. */
export const templatesAreFinite: Rule = {
  clauses: ["contract.base.creation-order"],
  code: "DEPENDENCY_CYCLE",
  twin: (code) => (code === "DEPENDENCY_CYCLE" ? "ERR_CIRCULAR_DEPENDENCY" : "ERR_MANIFEST_VALIDATION_FAILED"),
  of: "module",
  *check(module) {
    const { order, loops } = sortByEdges(module.declaredKinds, createdWith);
    const excessive = order.find((kind) => sizeOf(kind) > MOST_CREATED);
    if (excessive) {
      const message = `each '${excessive.name}' comes to more than ${MOST_CREATED} resources`;
      yield { place: excessive.at("metadata", "name"), code: "SCHEMA_VIOLATION", message };
    }
    for (const loop of loops) {
      const [first] = loop as [Kind];
      yield { place: first.at("metadata", "name"), message: `each '${first.name}' holds another: ${routeOf(loop)}` };
    }
  },
};
