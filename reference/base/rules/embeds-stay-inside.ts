import { posix } from "node:path";
import { Embed } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { isAbsoluteHostPath } from "../../values/index.ts";
import { isRefused } from "../reading.ts";

/** An embed is written on a resource, and names one path inside its module. Base language: tags. */
export const embedsStayInside: Rule = {
  clauses: ["contract.base.embed-paths"],
  code: "INCLUDE_PATH_INVALID",
  twin: "ERR_INCLUDE_PATH_INVALID",
  of: "resource",
  *check(resource) {
    for (const field of resource.fields) {
      const { value, path } = field;
      if (!(value instanceof Embed) || isRefused(field)) continue;
      const place = resource.at(...path);
      const normal = posix.normalize(value.path.replaceAll("\\", "/"));
      if (resource.home === "header" || resource.home === "import") {
        const message = `!${value.tag} is read when a resource is created, so a module document cannot hold one`;
        yield { place, code: "INCLUDE_OUTSIDE_RESOURCE", message };
      } else if (isAbsoluteHostPath(value.path) || /^(\/|\.\.(\/|$))/.test(normal)) {
        const message = `'${value.path}' leaves the module; write a path beneath the folder of its telo.yaml`;
        yield { place, code: "INCLUDE_PATH_ESCAPES_MODULE", message };
      } else if (/^\s*$|^[a-z][a-z0-9+.-]+:|[*?[\]{}]/i.test(value.path)) {
        yield { place, message: `!${value.tag} takes the path of one file, not a URL, a pattern or nothing` };
      }
    }
  },
};
