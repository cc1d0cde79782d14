import { isInlineType, type Place, readType, type Type, within } from "../../manifest/index.ts";
import { DIRECTIONS, declaresContract } from "../../meaning/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { isRecord } from "../../values/index.ts";

const STATEMENT = {
  clauses: ["contract.errors.unresolvable-static", "contract.errors.malformed-static"],
  code: "CONTRACT_TYPE_NOT_FOUND",
};

/** A contract that a kind declares names a type (§5.1). The kernel raises the twin at each call. */
export const kindContractsResolve: Rule = {
  ...STATEMENT,
  of: "kind",
  check: (kind) =>
    DIRECTIONS.filter((direction) => direction in kind.document).flatMap((direction) =>
      faults(kind.document[direction], readType(kind.module, kind.document[direction]), kind.at(direction)),
    ),
};

/** So does a contract that an instance declares. */
export const instanceContractsResolve: Rule = {
  ...STATEMENT,
  of: "resource",
  check: (resource) =>
    DIRECTIONS.filter((direction) => declaresContract(resource, direction))
      .filter((direction) => !resource.layout.expressions.some(({ path }) => path[0] === direction))
      .flatMap((direction) => faults(resource.values[direction], resource.typeAt([direction]), resource.at(direction))),
};

function faults(written: unknown, type: Type | undefined, place: Place): Violation[] {
  if (type === undefined) return [{ place, message: `${place.path.at(-1)} names no type` }];
  // A named shape's own faults are reported at the shape.
  if (!isRecord(written)) return [];
  const root = within(place, ...(isInlineType(written) ? ["schema"] : []));
  return type.problems.map(({ cause, message, path }) =>
    cause === "unresolved" ? { place, message } : { place: within(root, ...path), message, code: "SCHEMA_VIOLATION" },
  );
}
