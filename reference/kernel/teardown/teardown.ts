import { TeloError } from "../../values/index.ts";
import { attribute, type Cell, type Failure, type Scope } from "../state/index.ts";

/**
 * Tears down some of a scope's cells, consumers first, and returns what failed.
 * Clauses: contract.base.teardown.
 */
export async function withdraw(scope: Scope, which: (cell: Cell) => boolean = () => true): Promise<Failure[]> {
  const failures: Failure[] = [];
  const all = scope.created.splice(0);
  for (const cell of all) if (!which(cell)) scope.created.push(cell);
  for (const cell of all.filter(which).reverse()) {
    for (const failure of await cell.effects.unwind()) failures.push(attribute(cell.label, failure));
    cell.state = "withdrawn";
  }
  return failures;
}

export async function tearDown(scope: Scope, which?: (cell: Cell) => boolean): Promise<void> {
  const failures = await withdraw(scope, which);
  if (failures.length > 0) throw new TeloError("ERR_TEARDOWN_FAILED", "teardown did not complete", undefined, failures);
}
