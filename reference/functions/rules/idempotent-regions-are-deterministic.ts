// Nothing in a region declared idempotent reaches a clock or randomness (CEL functions, "Determinism").

import { declarationsOf, enteredRoots, type Field, targetOf } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { branches, type Schema } from "../../schema/index.ts";
import { derived, isRecord } from "../../values/index.ts";
import { describeChain, traitsOfExpression } from "../determinism.ts";

const opensRegion: (schema: Schema) => boolean = derived((schema) =>
  branches(schema).some(({ "x-telo-provides-zone": zone }) => isRecord(zone) && zone.idempotent !== undefined),
);

/** What runs within a field: all beneath it, and whatever it is sure to call and wait for. */
function runsWithin(field: Field): Iterable<Field> {
  if (field.slot === undefined) return field.children?.values() ?? [];
  const target = field.slot.uses.every((use) => use === "call") ? targetOf(field).found : undefined;
  return target ? enteredRoots(target) : [];
}

export const idempotentRegionsAreDeterministic: Rule = {
  clauses: ["functions.determinism.idempotent-region", "functions.determinism.region-reach"],
  code: "DURABLE_NONDETERMINISM",
  of: "module",
  *check(module) {
    const region = new Set(
      declarationsOf(module).flatMap(({ fields }) => fields.filter(({ schema }) => schema && opensRegion(schema))),
    );
    for (const field of region) {
      for (const next of runsWithin(field)) region.add(next);
      const { resource, expression, path } = field;
      const chain = expression && traitsOfExpression(resource.module, expression).nondeterministic;
      if (!chain) continue;
      const message = `this runs in a region declared idempotent, but a replay would differ: ${describeChain(chain)}`;
      yield { place: resource.at(...path), message };
    }
  },
};
