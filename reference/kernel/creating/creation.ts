import { dependenciesOf, needsUncached, sortByEdges } from "../../manifest/index.ts";
import { isFulfilment } from "../../needs/index.ts";
import { TeloError } from "../../values/index.ts";
import { followInvoke, publish } from "../dispatching/dispatch.ts";
import { demandReports } from "../dispatching/reports.ts";
import { attribute, type Cell, type Failure, isWaiting, type Scope, UNDECIDED } from "../state/index.ts";
import { performReturned } from "../teardown/effect-chain.ts";
import { createImport } from "./imports.ts";
import { instantiate } from "./instantiation.ts";
import { createFulfilment, createNeed } from "./needs.ts";

/** Creates and initializes every cell of a scope that is still waiting, each after what it depends on. */
export async function populate(scope: Scope): Promise<void> {
  const own = [...scope.cells.values()].filter((cell) => cell.scope === scope && cell.state === "waiting");
  let waiting = sortByEdges(own, (cell) =>
    cell.declaration.home === "need"
      ? []
      : dependenciesOf(cell.declaration).flatMap(({ on }) => scope.cellOf(on) ?? []),
  ).order;

  const failures = new Map<Cell, Failure[]>();
  // The order is only a guess where a soft edge closes a loop, so passes repeat while any makes progress.
  for (let before = -1; waiting.length > 0 && scope.created.length > before; ) {
    const retried: { cell: Cell; after: number }[] = [];
    before = scope.created.length;
    for (const cell of waiting) {
      try {
        failures.delete(cell);
        await create(cell);
      } catch (error) {
        const errors = [error, ...(await cell.effects.unwind())].map((one) =>
          attribute(cell.label, one, cell.declaration),
        );
        failures.set(cell, errors);
        cell.instance = undefined;
        // A controller may fail for want of what the manifest does not show, so it tries again once more exists.
        if (isWaiting(error)) retried.push({ cell, after: before });
        else if (cell.context) retried.push({ cell, after: scope.created.length });
      }
    }
    waiting = retried.filter(({ after }) => scope.created.length > after).map(({ cell }) => cell);
  }

  const entries = [...failures.values()]
    .flat()
    .sort((left, right) => Number(isWaiting(left)) - Number(isWaiting(right)));
  // An inner block that only waits for something outside it defers its owner.
  if (scope.outer && isWaiting(entries[0])) throw entries[0];
  if (entries.length > 0) {
    const message = `${failures.size} of the resources of '${scope.moduleInstance.module.name}' did not initialize`;
    throw new TeloError("ERR_RESOURCE_INITIALIZATION_FAILED", message, undefined, entries);
  }
}

async function create(cell: Cell): Promise<void> {
  const { rehearsal } = cell.application.host;
  if (rehearsal && needsUncached(cell.declaration)) {
    rehearsal.skipped.add(cell.declaration);
    cell.instance = rehearsal.instance();
    cell.published = UNDECIDED;
  } else if (cell.declaration.home === "import") await createImport(cell);
  else if (cell.declaration.home === "need") createNeed(cell);
  else if (isFulfilment(cell.declaration)) createFulfilment(cell);
  else {
    const instance = await instantiate(cell);
    followInvoke(cell, instance);
    await performReturned(instance.init?.(cell.context));
    demandReports(cell, "init");
    await publish(cell);
    if (rehearsal) cell.published = UNDECIDED;
  }
  cell.state = "ready";
  cell.scope.created.push(cell);
}
