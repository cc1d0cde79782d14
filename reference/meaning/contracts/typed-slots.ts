import { type Holder, slotOf } from "../../manifest/index.ts";
import { branches, type Schema, schemaBelow } from "../../schema/index.ts";
import { childEntries, type Path, type Values, valueAt } from "../../values/index.ts";
import { ANNOTATION, annotatedNodes, type Member, membersNamed, readLocation, typesAt } from "./locations.ts";

/** A value at a configuration slot that carries `x-telo-value-schema-from`, and what its location reaches. */
export interface TypedSlot {
  readonly path: Path;
  readonly types: Schema;
}

function memberName({ levels, path: down }: Member, values: Values, path: Path): unknown {
  const start = path.slice(0, path.length - levels);
  return down === "key" ? start.at(-1) : valueAt(values, [...start, ...down]);
}

/** Clauses: contract.typed.slot.no-dispatch. */
export function typedSlots(holder: Holder, values: Values): TypedSlot[] {
  const slots: TypedSlot[] = [];
  const visit = (value: unknown, schema: Schema | undefined, path: Path): void => {
    if (schema === undefined || slotOf(schema)) return;
    const types = branches(schema).flatMap((node) => {
      const location = readLocation(node[ANNOTATION]);
      const reached = location ? typesAt(holder, location.segments) : [];
      if (location?.member === undefined) return reached;
      const name = memberName(location.member, values, path);
      return typeof name === "string" ? membersNamed(reached, name) : [];
    });
    if (types.length > 0) slots.push({ path, types: { allOf: types } });
    for (const [key, child] of childEntries(value)) visit(child, schemaBelow(schema, key), [...path, key]);
  };
  if (holder.kind && annotatedNodes(holder.kind.schema).length > 0) visit(values, holder.kind.schema, []);
  return slots;
}
