import { isUnfollowed } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { isDeclared, missingKind } from "../reading.ts";

/** The built-in kinds that the model gives to parts of other documents. */
const PARTS: readonly string[] = ["Telo.Application", "Telo.Library", "Telo.Import", "Telo.Dispatch"];

const UNRESOLVED_INPUT = { code: "RESOURCE_INPUT_KIND_UNRESOLVED" };

/**
 * A declaration names a kind that its module can see, and a resource one that can be created. Base language: kinds.
 * Clauses: contract.base.imports, contract.base.exports.
 */
export const kindsResolve: Rule = {
  clauses: ["contract.base.kinds"],
  code: "UNDEFINED_KIND",
  of: "resource",
  *check(resource) {
    const { module, kind, kindName, home } = resource;
    if (kindName === "" || !(isDeclared(resource) || home === "input")) return;
    if (isUnfollowed(resource)) return;
    const missing = kind ? undefined : missingKind(module, kindName);
    if (missing) yield { ...missing, ...(home === "input" && UNRESOLVED_INPUT), place: resource.at("kind") };
    else if (PARTS.includes(kindName)) {
      yield { place: resource.at("kind"), message: `'${kindName}' is no kind of resource` };
    } else if (kind?.form === "abstract" && home !== "input") {
      const message = `'${kindName}' is abstract: declare a kind that extends it instead`;
      yield { place: resource.at("kind"), code: "ABSTRACT_KIND_INSTANTIATED", message };
    }
  },
};
