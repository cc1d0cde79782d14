import type { Rule } from "../../rule.ts";

/** A shared library is one instance, so no import sets its logging or its runtime. Base language: `lifecycle:`. */
export const sharedImportsOverrideNothing: Rule = {
  clauses: ["contract.base.shared-override"],
  code: "SHARED_LIBRARY_OVERRIDE",
  twin: "ERR_SHARED_LIBRARY_OVERRIDE",
  of: "module",
  *check({ imports }) {
    for (const { module, resource } of imports.values()) {
      for (const key of module?.isShared ? ["logging", "runtime"] : []) {
        if (resource.values[key] === undefined) continue;
        const message = `'${module?.name}' is shared, so no one import may set its '${key}'`;
        yield { place: resource.at(key), message };
      }
    }
  },
};
