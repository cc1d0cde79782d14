import { accessorBinding, evaluationMark, slotOf } from "../../manifest/index.ts";
import { type Schema, schemaBelow } from "../../schema/index.ts";
import { cloneValue, mapChildren, type Values, valueAt } from "../../values/index.ts";
import { Compiled } from "../evaluating/expressions.ts";
import { type Cell, ResolvedRef } from "../state/index.ts";
import { settleTexts } from "./texts.ts";

/**
 * A cell's configuration in the form that its controller reads: texts as their records, and accessor fields as their
 * bindings. It is a copy, and it holds no instance yet.
 */
export function present(cell: Cell): Values {
  const visit = (value: unknown, held: unknown, schema: Schema | undefined): unknown => {
    if (schema && evaluationMark(schema) === "accessor")
      return accessorBinding(held, held instanceof Compiled ? held.expression : undefined);
    // A forwarded reference is held as the slot that it arrives at says.
    const slot = value instanceof ResolvedRef && !value.isHeld && schema && slotOf(schema);
    if (slot) return value.forwardedTo(slot);
    return mapChildren(value, (child, key) =>
      visit(child, value === held ? child : valueAt(held, [key]), schemaBelow(schema, key)),
    );
  };
  return visit(settleTexts(cell), cell.values, cell.kind?.schema) as Values;
}

/** Puts each held resource's instance in place of its reference. A need or a scoped name stays a reference. */
export function inject(value: unknown): unknown {
  if (!(value instanceof ResolvedRef)) return mapChildren(value, inject);
  const isScoped = value.isScoped;
  if (!value.isHeld || isScoped) return value;
  const cell = value.ready();
  return cell.kind?.form === "need-type" ? value : cell.instance;
}

/** The document that a controller's `create` receives. */
export function documentFor(cell: Cell, values: Values): Values {
  const metadata = { ...cloneValue(cell.declaration.metadata), name: cell.name };
  return { kind: cell.kind?.canonical, metadata, ...values };
}
