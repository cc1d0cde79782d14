import { declarationsOf, dependenciesOf, type Resource, sortByEdges } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { routeOf } from "../reading.ts";

function hardDependencies(resource: Resource): Resource[] {
  return dependenciesOf(resource).flatMap(({ on, hard }) => (hard && on.block === resource.block ? on : []));
}

/**
 * What a declaration holds or calls does not lead back to it. Base language: lifecycle; invocation contract §7.1.
 * Clauses: functions.call.no-recursion, contract.functions.bind.cycle.
 */
export const dependenciesAreAcyclic: Rule = {
  clauses: ["contract.base.creation-order"],
  code: "DEPENDENCY_CYCLE",
  twin: "ERR_CIRCULAR_DEPENDENCY",
  of: "module",
  *check(module) {
    for (const loop of sortByEdges(declarationsOf(module), hardDependencies).loops) {
      const [first, second = first] = loop as [Resource, Resource?];
      const field = dependenciesOf(first).find(({ on, hard }) => hard && on === second)?.field;
      yield { place: first.at(...(field?.path ?? [])), message: `'${first.name}' depends on itself: ${routeOf(loop)}` };
    }
  },
};
