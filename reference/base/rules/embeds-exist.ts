import { resolve } from "node:path";
import { Embed, type Files } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";

/** An embed names something that is there. It is the one rule that looks past the manifests, so it is given the files. */
export function embedsExist(files: Files): Rule {
  return {
    clauses: [],
    code: "INCLUDE_FILE_NOT_FOUND",
    of: "resource",
    *check(resource) {
      for (const { value, path } of resource.module.isCached ? [] : resource.fields) {
        if (!(value instanceof Embed)) continue;
        const type = files.typeOf(resolve(resource.module.directory, value.path));
        if (type === "file" || (type !== undefined && value.tag === "module-path")) continue;
        yield { place: resource.at(...path), message: `!${value.tag} names '${value.path}', which is no file` };
      }
    },
  };
}
