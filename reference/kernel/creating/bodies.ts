import type { bind } from "../../contract/index.ts";
import { computedNameOf, type Resource } from "../../manifest/index.ts";
import type { Values } from "../../values/index.ts";
import { configure } from "../configuring/configuration.ts";
import { inject } from "../configuring/delivery.ts";
import { evaluateIn, expand } from "../evaluating/expressions.ts";
import { Cell, inputsAsRead, type KindLevel, Scope } from "../state/index.ts";
import { tearDown } from "../teardown/teardown.ts";

/** Creates what a definition declares for each instance: a template's entries, or what `base:` writes inline. */
export async function createBody(cell: Cell, { kind, definedIn }: KindLevel): Promise<Scope> {
  const scope = new Scope(definedIn, kind.body.block, definedIn.scope, cell);
  if (scope.cells.size === 0) return scope;
  for (const entry of scope.cells.values()) {
    const name = computedNameOf(entry.declaration);
    if (name) entry.name = String(evaluateIn(scope, kind.module.parse(name.source, name.tag)));
  }
  cell.effects.add("its body", () => tearDown(scope));
  await cell.application.populate(scope);
  return scope;
}

/** The configuration of a definition's `inputs:`, `result:` and targets, for one instance. */
export function configurePart(declaration: Resource, scope: Scope, owner: Cell): Values {
  const part = new Cell(declaration, scope, owner);
  configure(part);
  return part.values;
}

/** Without a mapping, arguments and results pass as they are. Clauses: contract.composition.mapping-scope. */
export function mappingsOf(values: Values, level: KindLevel): Parameters<typeof bind>[1] {
  const [inputs, result] = [values.inputs, values.result].map(inject);
  return {
    inward: (given) => (inputs === undefined ? given : expand(inputs, { inputs: inputsAsRead(level, given) })),
    outward: (produced) => (result === undefined ? produced : expand(result, { result: produced })),
  };
}
