import type { Resource } from "../../manifest/index.ts";
import { type Configuration, reachOf, sitesOf } from "../../meaning/index.ts";
import { applyChanges, recordChanges, WrittenConfiguration } from "../../texts/index.ts";
import { derived, formatPath, TeloError, type Values, valueAt } from "../../values/index.ts";
import { deferredChanges } from "../evaluating/text-evaluation.ts";
import { Cell, refuse } from "../state/index.ts";

const configurationOf: (cell: Cell) => Configuration = derived((cell) => ({
  valueAt: (path) => valueAt(cell.values, path),
  get sites() {
    return sitesOf(cell.kind, cell.values);
  },
  originOf: (path) => cell.originOf(path),
  referentAt(path) {
    const holder = cell.refAt(path)?.holder;
    return holder instanceof Cell ? configurationOf(holder) : holder && WrittenConfiguration.of(holder as Resource);
  },
}));

/**
 * A cell's configuration with its texts judged and made records, and with each expression that bears text set to do
 * the same when it is evaluated. The cell keeps its own values, so that a forward hands on what was written.
 * Clauses: texts.twin.computed, texts.twin.dependency, texts.record.function-data, contract.texts.evaluated-literal.
 */
export function settleTexts(cell: Cell): Values {
  if (cell.kind === undefined || !reachOf(cell.kind.schema).any) return cell.values;
  const configuration = configurationOf(cell);
  const faults = cell.application.guards.onTexts(configuration);
  refuse(
    faults.map(({ code, message, paths: [path = []] }) => new TeloError(code, `${message} (at ${formatPath(path)})`)),
  );
  const changes = [...recordChanges(configuration), ...deferredChanges(cell, configuration.sites)];
  return applyChanges(cell.values, changes) as Values;
}
