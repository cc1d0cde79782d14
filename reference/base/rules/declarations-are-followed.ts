import { isUnfollowed } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";

/** The reference names each import and kind that it does not follow, and never runs one. */
export const declarationsAreFollowed: Rule = {
  clauses: [],
  code: "NOT_CHECKED",
  severity: "warning",
  twin: "ERR_UNSUPPORTED_MANIFEST_FEATURE",
  raised: "at-load",
  of: "resource",
  *check(resource) {
    if (!isUnfollowed(resource)) return;
    const message = `the reference does not model a ${resource.kindName} here: it takes what uses '${resource.name}' on trust, and cannot run it`;
    yield { place: resource.at("kind"), message };
  },
};
