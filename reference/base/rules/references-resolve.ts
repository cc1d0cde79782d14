import { type Block, type Field, isTemplateTarget, Reference, type Resource, targetOf } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { recordOf } from "../../values/index.ts";
import { isInSchema, isRefused, knownKind, nearMiss, nearQualified } from "../reading.ts";
import { isStray } from "./references-are-tagged.ts";

function nearName(name: string, block: Block | undefined): string | undefined {
  return block && (nearMiss(name, block.named) ?? nearName(name, block.outer));
}

function codeAt({ resource: { home, definition }, path }: Field): string | undefined {
  if (home === "dispatch" && path[0] === "targets") return "TEMPLATE_TARGET_UNKNOWN";
  if (home === "import") return "RESOURCE_INPUT_UNRESOLVED";
  return definition && home !== "base" ? "TEMPLATE_REF_UNKNOWN" : undefined;
}

/** Under a kind that is not known, a list of declarations may be a scope. */
function mayDeclare(resource: Resource, name: string): boolean {
  const declares = ({ value, path }: Field): boolean => path.at(-1) === "metadata" && recordOf(value).name === name;
  return knownKind(resource) === undefined && resource.fields.some(declares);
}

/**
 * A `!ref` names a resource that its place can see. Base language: tags, template bodies, `exports:`, `resources:`.
 * Clauses: contract.base.exports.
 */
export const referencesResolve: Rule = {
  clauses: ["contract.base.references"],
  code: "UNRESOLVED_REFERENCE",
  of: "resource",
  *check(resource) {
    for (const field of resource.layout.references) {
      const { value, path, block } = field;
      if (
        !(value instanceof Reference) ||
        isTemplateTarget(field) ||
        (resource.home === "import" && path[0] === "needs")
      )
        continue;
      const { missing, through } = targetOf(field);
      const { target } = value;
      if (missing === undefined || missing === "unknown") continue;
      if (isInSchema(field) || isRefused(field) || isStray(field) || mayDeclare(resource, target)) continue;
      const at = { place: resource.at(...path), code: codeAt(field) };
      if (missing === "not-exported") {
        yield { ...at, message: `'${through.at(-1)?.module?.name}' does not export '${target}'` };
        continue;
      }
      const suggestion = target.includes(".")
        ? nearQualified(resource.module, target, (module) => module.block.named)
        : nearName(target, block);
      yield { ...at, message: `no resource is named '${target}' here`, suggestion };
    }
  },
};
