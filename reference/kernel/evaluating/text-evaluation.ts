import {
  type Configuration,
  findSites,
  noSites,
  type Pairing,
  pendingPaths,
  plainConfiguration,
  type Sites,
  type ValueSite,
} from "../../meaning/index.ts";
import { applyChanges, type Change, messagePath, recordChanges } from "../../texts/index.ts";
import { formatPath, mapChildren, type Path, valueAt } from "../../values/index.ts";
import { type Cell, Failure } from "../state/index.ts";
import { Compiled, Deferred, type Expansion } from "./expressions.ts";

/**
 * It has a code and is not structured, so that it leaves a controller as the cause of an execution failure.
 * Clauses: contract.texts.evaluated-cause.
 */
function refuseProduced({ application }: Cell, at: Path, produced: Configuration): void {
  const [fault] = application.guards.onTexts(produced);
  if (fault === undefined) return;
  const path = formatPath([...at, ...(fault.paths[0] ?? [])]);
  throw new Failure(fault.code, `${fault.message} (at ${path})`);
}

/** The paths of the expressions above, at and beneath a path. */
function expressionsAround(values: unknown, path: Path): Path[] {
  const above = path.map((_, length) => path.slice(0, length));
  return [...above, ...pendingPaths(valueAt(values, path), path)].filter(
    (at) => valueAt(values, at) instanceof Compiled,
  );
}

/**
 * Has every expression of a pairing judge it once the evaluation is over, with whatever that has produced of it.
 * Clauses: contract.texts.evaluated-pairing.
 */
function watchPairing(cell: Cell, pairing: Pairing): Change[] {
  const { values } = cell;
  const sites = { ...noSites(), pairings: [pairing] };
  const check = ({ produced }: Expansion): void => {
    const known = (value: unknown): unknown => (produced.has(value) ? produced.get(value) : value);
    const filled = (value: unknown): unknown => (produced.has(value) ? known(value) : mapChildren(value, filled));
    const read = (path: Path): unknown =>
      filled(path.reduce<unknown>((value, key) => valueAt(known(value), [key]), values));
    refuseProduced(cell, [], { sites, valueAt: read, originOf: (path) => cell.originOf(path) });
  };
  const watch = (path: Path): Change => [
    path,
    (source) =>
      new Deferred(source, (value, { produced, checks }) => {
        produced.set(valueAt(values, path), value);
        checks.add(check);
        return value;
      }),
  ];
  return [pairing.text, pairing.values].flatMap((half) => expressionsAround(values, half)).map(watch);
}

/** Clauses: texts.record.evaluated, contract.texts.evaluated-settled, contract.texts.evaluated-judged. */
function settleLater(cell: Cell, { path, value, position }: ValueSite): Change {
  const origin = { module: cell.originOf([...path, ...messagePath(value)]).module, computed: true };
  const settle = (values: unknown): unknown => {
    const produced = plainConfiguration(values, findSites(position, values), origin);
    refuseProduced(cell, path, produced);
    return applyChanges(values, recordChanges(produced));
  };
  return [path, (source) => new Deferred(source, settle)];
}

/**
 * Fixes which of a configuration's expressions bear text, and who wrote each.
 * Clauses: contract.texts.evaluated-sites.
 */
export function deferredChanges(cell: Cell, { texts, pending, pairings }: Sites): Change[] {
  const bearing = [
    ...texts.filter(({ path }) => expressionsAround(cell.values, path).length > 0),
    ...pending.filter(({ value }) => value instanceof Compiled),
  ];
  return [
    ...pairings.flatMap((pairing) => watchPairing(cell, pairing)),
    ...bearing.map((site) => settleLater(cell, site)),
  ];
}
