import type { Holder } from "../../manifest/index.ts";
import { conjuncts, ownNodes, type Schema } from "../../schema/index.ts";
import { derived, getOwn, isRecord, type Path, parsePointer, valueAt } from "../../values/index.ts";

export const ANNOTATION = "x-telo-value-schema-from";

/** A Relative JSON Pointer: so many levels out, then that node's key, or else a path down from it. */
export interface Member {
  readonly levels: number;
  readonly path: readonly string[] | "key";
}

export interface Location {
  readonly segments: readonly string[];
  readonly member?: Member;
}

function readMember(written: unknown): Member | undefined {
  const match = typeof written === "string" && /^(0|[1-9]\d*)(#|\/.*|)$/s.exec(written);
  if (!match) return undefined;
  const path = match[2] === "#" ? "key" : parsePointer(match[2] as string);
  return path && { levels: Number(match[1]), path };
}

/**
 * Reads an `x-telo-value-schema-from`; undefined where it is malformed.
 * Clauses: contract.typed.location.field-name, contract.typed.location.pointer.
 */
export function readLocation(written: unknown): Location | undefined {
  const from = isRecord(written) ? written.from : written;
  if (typeof from !== "string") return undefined;
  const segments = from.startsWith("/") ? parsePointer(from) : [from];
  if (segments === undefined || segments.includes("")) return undefined;
  if (!isRecord(written)) return { segments };
  const member = readMember(written.member);
  return member && { segments, member };
}

export const annotatedNodes: (schema: Schema) => readonly Schema[] = derived((schema) =>
  [...ownNodes(schema).keys()].filter((node) => ANNOTATION in node),
);

/**
 * Every type that a location reaches from a declaration. A branch that ends at nothing, or at no type, adds none.
 * Clauses: contract.typed.location.wildcard, contract.typed.crossing.continues, contract.typed.crossing.holder-scope,
 * contract.typed.crossing.data-is-data, contract.typed.yield.type-forms, contract.typed.nothing-found,
 * contract.typed.when.as-held, contract.typed.document.local-references, contract.typed.document.named-shape.
 */
export function typesAt(bound: Holder, segments: readonly string[]): Schema[] {
  let reached: { holder: Holder; path: Path }[] = [{ holder: bound, path: [] }];
  for (const segment of segments) {
    // Declarations that several branches reach are walked once.
    const entered = new Set<Holder>();
    reached = reached.flatMap((branch) => {
      const referent = branch.holder.referentAt(branch.path);
      if (referent && entered.has(referent)) return [];
      if (referent) entered.add(referent);
      const { holder, path } = referent ? { holder: referent, path: [] } : branch;
      const value = valueAt(holder.values, path);
      if (Array.isArray(value))
        return segment === "*" ? value.map((_, index) => ({ holder, path: [...path, index] })) : [];
      return isRecord(value) ? [{ holder, path: [...path, segment] }] : [];
    });
  }
  const types = reached.flatMap(({ holder, path }) => holder.typeAt(path) ?? []);
  return [...new Set(types.filter(({ problems }) => problems.length === 0).map(({ schema }) => schema))];
}

/** Clauses: contract.typed.member.one-property, contract.typed.member.undeclared-name. */
export function membersNamed(types: readonly Schema[], name: string): Schema[] {
  const members = types.flatMap(conjuncts).map(({ properties }) => getOwn(properties, name));
  return members.filter((member) => member !== undefined);
}
