import { isTagged } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { ownNodes, validate } from "../../schema/index.ts";
import { violationsOf } from "../misfits.ts";

/** A default has no folder to start from, so a host path that a kind's schema gives as one is absolute. */
export const defaultPathsAreAbsolute: Rule = {
  clauses: ["contract.values.host-path.static-codes"],
  code: "HOST_PATH_RELATIVE",
  of: "kind",
  *check(kind) {
    for (const [node, path] of kind.form === "need-type" ? [] : ownNodes(kind.ownSchema.schema)) {
      if (node.default === undefined) continue;
      const issues = validate(node, node.default, { standsIn: isTagged }).filter(
        ({ code }) => code === "HOST_PATH_RELATIVE",
      );
      yield* violationsOf(issues, node, kind.at("schema", ...path, "default"), "the default");
    }
  },
};
