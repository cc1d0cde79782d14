import { isDataSlot } from "../../functions/index.ts";
import { Reference, slotOf } from "../../manifest/index.ts";
import { type Schema, schemaBelow } from "../../schema/index.ts";
import { cloneValue, derivedAlong, isRecord, mapChildren, type Values } from "../../values/index.ts";
import { type Cell, ResolvedRef, refsIn } from "../state/index.ts";
import { inject, present } from "./delivery.ts";

/** Within a schema a reference only names a shape, which may be the schema itself, so it stays a name. */
function shapeUri({ target }: Reference): string {
  return `telo://${target.includes(".") ? target.replace(".", "/") : `Self/${target}`}`;
}

/**
 * A referent's configuration as data. There is one copy of each, however many hold it.
 * Clauses: functions.data.as-received, functions.data.recursive, functions.data.frozen-copy.
 */
const dataOf: (cell: Cell) => unknown = derivedAlong<Cell, unknown>(
  (cell) => refsIn(cell.values).map((ref) => ref.ready()),
  (cell, known) => {
    const copy = (value: unknown): unknown => {
      if (value instanceof ResolvedRef) return known(value.ready());
      if (value instanceof Reference) return Object.freeze({ $ref: shapeUri(value) });
      return Array.isArray(value) || isRecord(value) ? Object.freeze(mapChildren(value, copy)) : cloneValue(value);
    };
    return copy(present(cell));
  },
);

/**
 * A native function's configuration: data at each data slot, and at any other the instance that it holds.
 * Clauses: functions.data.configuration, functions.data.still-a-dependency.
 */
export function withData(values: Values, kindSchema: Schema): Values {
  const visit = (value: unknown, schema: Schema | undefined): unknown => {
    if (value instanceof ResolvedRef)
      return isDataSlot(schema && slotOf(schema)) ? dataOf(value.ready()) : inject(value);
    return mapChildren(value, (child, key) => visit(child, schemaBelow(schema, key)));
  };
  return visit(values, kindSchema) as Values;
}
