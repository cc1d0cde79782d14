import { nearest } from "../../cel/index.ts";
import {
  declarationsOf,
  declaredType,
  isShape,
  type Kind,
  linkIn,
  type Module,
  type Place,
  type Type,
  within,
} from "../../manifest/index.ts";
import { INPUT_BLOCKS, inputTypeOf } from "../../meaning/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { fragments, type SchemaProblem } from "../../schema/index.ts";
import { recordOf } from "../../values/index.ts";

type WrittenType = [Type, Place, isBound?: boolean];

function* typesOfKind(kind: Kind): Iterable<WrittenType> {
  if (kind.form === "need-type") return;
  yield [kind.ownSchema, kind.at("schema")];
  if (kind.document.status !== undefined) yield [linkIn(kind.module, kind.document.status), kind.at("status")];
}

function* typesOfModule(module: Module): Iterable<WrittenType> {
  for (const shape of declarationsOf(module).filter(isShape)) {
    if (!shape.definition) yield [declaredType(module, shape.values), shape.at("schema")];
  }
  for (const block of INPUT_BLOCKS) {
    for (const [name, entry] of Object.entries(recordOf(module.document[block]))) {
      yield [inputTypeOf(module, entry), within(module.place, block, name), module.isApplication];
    }
  }
}

const FRAGMENT = "telo://manifest#/$defs/";

function unresolvedCode(reference: string, { names }: Module): string {
  if (reference.startsWith("#")) return "SCHEMA_COMPILE_ERROR";
  const [, alias] = /^telo:\/\/(\w+)\//.exec(reference) ?? [];
  return alias === undefined || names.has(alias) ? "SCHEMA_TYPE_REF_UNRESOLVED" : "SCHEMA_TYPE_REF_UNKNOWN_ALIAS";
}

/** Telo has more built-in fragments than the reference, so only a near miss of one of ours is surely a mistake. */
function verdictOn({ message, cause, reference }: SchemaProblem, module: Module): Omit<Violation, "place"> {
  if (cause === "malformed") return { message };
  if (reference === undefined) return { code: "UNRESOLVED_REFERENCE", message };
  // `telo:Module/Shape` is how Telo spells a shape once it has resolved one.
  const isUnmodelled = reference.startsWith(FRAGMENT) || /^telo:\w/.test(reference);
  if (!isUnmodelled) return { code: unresolvedCode(reference, module), message };
  const meant = nearest(reference.slice(FRAGMENT.length), reference.startsWith(FRAGMENT) ? Object.keys(fragments) : []);
  if (meant) return { code: "UNRESOLVED_REFERENCE", message, suggestion: FRAGMENT + meant };
  const unchecked = `this checker does not model '${reference}', so any value passes for one`;
  return { code: "NOT_CHECKED", severity: "warning", message: unchecked };
}

function* faultsIn(types: Iterable<WrittenType>, module: Module): Iterable<Violation> {
  for (const [{ problems }, place, isBound] of types) {
    for (const problem of problems) {
      const { path } = problem;
      // The application's own schema is stricter about this key, and has spoken.
      if (isBound && path.length === 1 && path[0] === "type") continue;
      const isParent = problem.cause === "unresolved" && problem.reference === undefined;
      yield {
        ...verdictOn(problem, module),
        place: isParent ? { ...place, path: place.path.with(-1, "extends") } : within(place, ...path),
      };
    }
  }
}

/** A shape and an input's entry are JSON Schema, and each name in them resolves. Base language: `Telo.JsonSchema`. */
export const schemasAreWellFormed: Rule = {
  clauses: ["contract.base.configuration"],
  code: "SCHEMA_VIOLATION",
  of: "module",
  check: (module: Module) => faultsIn(typesOfModule(module), module),
};

/** So are a kind's `schema` and `status`, or the kind does not register. Base language: definitions. */
export const kindSchemasAreWellFormed: Rule = {
  clauses: ["contract.base.configuration", "contract.base.kinds"],
  code: "SCHEMA_VIOLATION",
  twin: "ERR_RESOURCE_SCHEMA_VALIDATION_FAILED",
  of: "kind",
  check: (kind) => faultsIn(typesOfKind(kind), kind.module),
};
