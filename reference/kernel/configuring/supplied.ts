import { refuseMisfit } from "../../contract/index.ts";
import { Computed } from "../../manifest/index.ts";
import { decodeValue, fillDefaults, normalizeScalars, type Schema, validate } from "../../schema/index.ts";
import { mapChildren, type Path, valueAt } from "../../values/index.ts";
import { Compiled } from "../evaluating/expressions.ts";
import type { Cell } from "../state/index.ts";
import { withDefaults } from "./computed-defaults.ts";

/** What an import writes for one entry of a block. A rehearsal may have left the whole block open. */
export function entrySupplied({ values }: Cell, block: string, name: string): unknown {
  return values[block] instanceof Compiled ? values[block] : valueAt(values, [block, name]);
}

/**
 * Reads what an import writes at a path. Its literals are decoded; what an expression produced is only built, where
 * its type has members.
 * Clauses: contract.values.decode.import-input.
 */
export function readSupplied(cell: Cell, path: Path, schema: Schema, given: unknown, subject: string): unknown {
  if (given instanceof Compiled) return given;
  const results = new Map<Computed, unknown>();
  const hide = (value: unknown, at: Path): unknown => {
    if (!cell.declaration.fieldAt(at)?.expression) return mapChildren(value, (child, key) => hide(child, [...at, key]));
    const standIn = new Computed("cel", "");
    results.set(standIn, value);
    return standIn;
  };
  const restore = (value: unknown): unknown =>
    value instanceof Computed ? results.get(value) : mapChildren(value, restore);

  // An expression may stand for the whole block, and the default of an entry that it leaves out is still a literal.
  const isComputed = cell.originOf(path).computed && valueAt(cell.values, path) !== undefined;
  const decoded = isComputed ? given : restore(decodeValue(schema, fillDefaults(schema, hide(given, path))).value);
  const { value, refusals } = decodeValue(schema, withDefaults(schema, decoded), { only: "members" });
  refuseMisfit(subject, refusals, validate(schema, value, { standsIn: (part) => part instanceof Compiled }));
  return normalizeScalars(schema, value);
}
