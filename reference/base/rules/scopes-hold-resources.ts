import { isUnfollowedInScope } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";

/** Telo takes an import or a kind in a scope. The reference says that it does not follow one, and never runs it. */
export const scopesHoldResources: Rule = {
  clauses: [],
  code: "NOT_CHECKED",
  severity: "warning",
  twin: "ERR_UNSUPPORTED_MANIFEST_FEATURE",
  raised: "at-load",
  of: "resource",
  *check(resource) {
    if (resource.home !== "scoped" || !isUnfollowedInScope(resource.kindName)) return;
    const message = `the reference does not model a ${resource.kindName} in a scope: it takes what uses '${resource.name}' on trust, and cannot run it`;
    yield { place: resource.at("kind"), message };
  },
};
