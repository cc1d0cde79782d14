import { getOwn, isRecord, TeloError } from "../../values/index.ts";
import { fail, memberOf, namesType, Optional, presentEntries, TypeValue, typeNameOf } from "../common/index.ts";
import type { Compilations } from "../functions/compilations.ts";
import { CONVERTIBLE_TO_STRING } from "../functions/conversions.ts";
import { dispatcher } from "../functions/table.ts";
import type { ModuleCall, NodeOf } from "../syntax/tree.ts";
import type { Operation } from "./engine.ts";

/** Reads a root and then its fields, and nothing beside them. */
export function readChain([root = "", ...fields]: readonly string[]): Operation {
  const written = [root, ...fields].join(".");
  return (_, { variables }) => {
    const value = root in Object.prototype ? getOwn(variables, root) : variables[root];
    if (value !== undefined) return fields.reduce<unknown>((target, field) => select(target, field, false), value);
    return namesType(written) ? new TypeValue(written) : fail(`${root} is not in scope`);
  };
}

/** Once a chain has passed through an optional, its remaining steps are optional too. */
function step(target: unknown, optional: boolean, read: (held: unknown) => unknown, absence: string): unknown {
  if (!optional && !(target instanceof Optional)) {
    const member = read(target);
    return member === undefined ? fail(absence) : member;
  }
  const held = unwrap(target);
  return new Optional(held === null ? undefined : read(held));
}

function fieldOf(target: unknown, field: string): unknown {
  const type = typeNameOf(target);
  if (type === "map" || type === "url") return memberOf(target, field);
  return fail(`cannot read the field ${field} of a value of type ${type}`);
}

export function select(target: unknown, field: string, optional: boolean): unknown {
  return step(target, optional, (held) => fieldOf(held, field), `no such key: ${field}`);
}

export function index(target: unknown, key: unknown, optional: boolean): unknown {
  return step(target, optional, (held) => memberOf(held, key), "no such key or index");
}

export function has(target: unknown, field: string): boolean {
  const held = unwrap(target);
  // A member that is worked out when it is read is there without being read.
  if (isRecord(held) && Object.getOwnPropertyDescriptor(held, field)?.get) return true;
  return held !== null && fieldOf(held, field) !== undefined;
}

/** Outside an expression an optional is its value, or null. */
export function unwrap(value: unknown): unknown {
  return value instanceof Optional ? (value.value ?? null) : value;
}

/** What a comprehension iterates: a list's items, or a map's keys. */
export function itemsOf(range: unknown): unknown[] {
  if (Array.isArray(range)) return range;
  const type = typeNameOf(range);
  return type === "map" ? presentEntries(range).map(([key]) => key) : fail(`cannot iterate a value of type ${type}`);
}

export function callModule(call: ModuleCall): Operation {
  return (args, { functions }) =>
    functions ? (functions(call, args.map(unwrap)) ?? null) : fail(`${call.name} is called where no function is bound`);
}

export function interpolate({ parts }: NodeOf<"interpolation">, compiled: Compilations): Operation {
  const convertible = CONVERTIBLE_TO_STRING.split("|");
  const toText = dispatcher("string", false, compiled);
  return (values) =>
    values
      .map((value, position) => {
        const type = typeNameOf(value);
        if (convertible.includes(type)) return toText([value]);
        const message = `The hole at character ${(parts[position]?.start ?? 0) + 1} is of type ${type}, which has no text`;
        throw new TeloError("ERR_INTERPOLATION_HOLE_NOT_CONVERTIBLE", message);
      })
      .join("");
}
