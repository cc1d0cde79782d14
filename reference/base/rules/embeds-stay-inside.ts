import { posix } from "node:path";
import { declarationsOf, Embed, type Place, type Resource } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { isAbsoluteHostPath } from "../../values/index.ts";
import { isRefused } from "../reading.ts";

/** `!module-path` has codes of its own. */
function codeFor({ tag }: Embed, fault: string): string {
  return tag === "module-path" ? `MODULE_PATH_${fault.replace(/^(PATH|FILE)_/, "")}` : `INCLUDE_${fault}`;
}

function faultOf({ home }: Resource, { tag, path }: Embed): [fault: string, message: string] | undefined {
  if (home === "header" || home === "import") {
    return ["OUTSIDE_RESOURCE", `!${tag} is read when a resource is created, so a module document cannot hold one`];
  }
  if (isAbsoluteHostPath(path) || /^(\/|\.\.(\/|$))/.test(posix.normalize(path.replaceAll("\\", "/")))) {
    return ["PATH_ESCAPES_MODULE", `'${path}' leaves the module; write a path beneath the folder of its telo.yaml`];
  }
  const isOnePath = !/^\s*$|^[a-z][a-z0-9+.-]+:|[*?[\]{}]/i.test(path);
  return isOnePath
    ? undefined
    : ["PATH_INVALID", `!${tag} takes the path of one file, not a URL, a pattern or nothing`];
}

function embedsOf(resource: Resource): [Embed, Place][] {
  const fields = resource.fields.filter((field) => field.value instanceof Embed && !isRefused(field));
  return fields.map(({ value, path }) => [value as Embed, resource.at(...path)]);
}

/** An embed is written on a resource, and names one path inside its module. Base language: tags. */
export const embedsStayInside: Rule = {
  clauses: ["contract.base.embed-paths"],
  code: "INCLUDE_PATH_INVALID",
  twin: "ERR_INCLUDE_PATH_INVALID",
  of: "resource",
  *check(resource) {
    for (const [embed, place] of embedsOf(resource)) {
      const [fault, message = ""] = faultOf(resource, embed) ?? [];
      if (fault) yield { place, code: codeFor(embed, fault), message };
    }
  },
};

/** What an embed names is there when its module is loaded. Base language: tags. */
export const embedsAreFound: Rule = {
  clauses: ["contract.base.named-files"],
  code: "INCLUDE_FILE_NOT_FOUND",
  inImports: "in-place",
  of: "module",
  *check(module) {
    for (const resource of module.embedded.size > 0 ? declarationsOf(module) : []) {
      for (const [embed, place] of embedsOf(resource)) {
        const { tag, path } = embed;
        const found = module.embedded.get(path);
        if (found === "file" || faultOf(resource, embed)) continue;
        // What `sources:` lists is put in place only when the module is built.
        if (tag === "module-path" && (found === "directory" || "sources" in module.document)) continue;
        const message = `!${tag} names '${path}', and the folder of the module's manifest holds no such file`;
        yield { place, code: codeFor(embed, "FILE_NOT_FOUND"), message };
      }
    }
  },
};
