import type { Place } from "../../manifest/index.ts";
import { CONTEXT } from "../../meaning/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { childEntries, type Path } from "../../values/index.ts";
import { kindDataSchemas, resourceDataSchemas } from "../data-schemas.ts";

/** The keys of a definition that hold declarations, which are judged as such. */
const DECLARATIONS: readonly string[] = ["resources", "base", "inputs", "result", "targets"];

function violationsAt(place: Place, path: Path, context: unknown, dataSchemas: readonly Path[]): Violation[] {
  if (typeof context !== "string" || context === "") {
    return [
      { place, code: "SCHEMA_VIOLATION", severity: "error", message: `${CONTEXT} must be a string that is not empty` },
    ];
  }
  if (dataSchemas.some((start) => start.every((key, index) => key === path[index]))) return [];
  return [{ place, message: `${CONTEXT} is read only in a data schema: a shape, a contract, a status or a signature` }];
}

function contextsIn(value: unknown, path: Path): [Path, unknown][] {
  if (path.at(-1) === CONTEXT) return [[path, value]];
  return childEntries(value).flatMap(([key, part]) => contextsIn(part, [...path, key]));
}

const statement = {
  clauses: ["texts.warning.context-misplaced", "texts.warning.annotation-shape"],
  code: "TEXT_CONTEXT_MISPLACED",
  severity: "warning",
} as const;

/** `x-telo-text-context` stands in a data schema (Schema texts). */
export const kindContextsAreRead: Rule = {
  ...statement,
  of: "kind",
  check: (kind) =>
    Object.entries(kind.document)
      .flatMap(([key, value]) => (DECLARATIONS.includes(key) ? [] : contextsIn(value, [key])))
      .flatMap(([path, context]) => violationsAt(kind.at(...path), path, context, kindDataSchemas(kind))),
};

/** The same, of a resource and of a module's own document. */
export const resourceContextsAreRead: Rule = {
  ...statement,
  of: "resource",
  check: (resource) =>
    resource.fields
      .filter(({ path }) => path.at(-1) === CONTEXT)
      .flatMap(({ path, value }) => violationsAt(resource.at(...path), path, value, resourceDataSchemas(resource))),
};
