import type { Rule } from "../../rule.ts";
import { annotation, branches, ownNodes } from "../../schema/index.ts";

const KEY = "x-telo-scope";

/** A scope is a named property of a kind's schema, and lies no deeper. Base language: `x-telo-scope`. */
export const scopesAreAtTheRoot: Rule = {
  clauses: ["contract.base.scope-place"],
  code: "SCOPE_SLOT_MISPLACED",
  twin: "ERR_SCOPE_SLOT_MISPLACED",
  of: "kind",
  *check(kind) {
    const { schema } = kind.ownSchema;
    for (const [node, path] of ownNodes(schema)) {
      if (annotation(node, KEY) === undefined) continue;
      // A definition or a branch is no place of its own: it stands wherever it is used.
      if (["$defs", "definitions", "allOf", "anyOf", "oneOf"].includes(String(path.at(-2)))) continue;
      if (branches(schema).some(({ properties }) => Object.values(properties ?? {}).includes(node))) continue;
      yield {
        place: kind.at("schema", ...path),
        message: `${KEY} is read only on a named property of the schema's root`,
      };
    }
  },
};
