// A need that is forwarded whole promises at least what the need that it supplies asks for.
// Declaring a need: "Supplying a need at the import".
import { isWithinRange, type Kind, type Resource, readRange } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { textsOf } from "../../values/index.ts";
import { type Constraint, constraintsOf, isOptional, needTypeOf } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";
import { suppliesOf, targetName } from "../supply.ts";
import { constraintFaults } from "./requests-fit-their-type.ts";

function* shortfalls(source: Resource, target: Resource, type: Kind): Iterable<string> {
  const isSound = (constraint: Constraint): boolean =>
    [source, target].every((need) => [...constraintFaults(need, type, constraint)].length === 0);
  const [stated, asked] = [constraintsOf(source), constraintsOf(target)];
  if (isOptional(source) && !isOptional(target)) yield "it is optional, and may be absent";

  const [inner, outer] = [readRange(stated.version), readRange(asked.version)];
  if (typeof outer !== "string" && isSound("version") && (typeof inner === "string" || !isWithinRange(inner, outer))) {
    yield `it states ${stated.version ? `the version '${stated.version}', which is not` : "no version"} within '${asked.version}'`;
  }
  const lacked = textsOf(asked.features).filter((feature) => !stated.features?.includes(feature));
  if (lacked.length > 0 && isSound("features")) yield `its features lack ${lacked.join(", ")}`;
}

export const forwardsStateEnough: Rule = {
  ...NEED_TABLE,
  clauses: ["needs.supply.optional-not-to-required", "needs.supply.forward-range", "needs.supply.forward-features"],
  code: "NEED_FORWARD_INCOMPATIBLE",
  of: "module",
  *check(importer) {
    for (const supply of suppliesOf(importer)) {
      const { entry, field, need, source } = supply;
      const type = need && needTypeOf(need);
      if (need === undefined || type === undefined || source?.home !== "need" || source.kind !== type) continue;
      const reasons = [...shortfalls(source, need, type)];
      const message = `the need '${source.name}' cannot be forwarded to ${targetName(supply)}: ${reasons.join("; ")}`;
      if (reasons.length > 0) yield { place: entry.resource.at(...field.path), message };
    }
  },
};
