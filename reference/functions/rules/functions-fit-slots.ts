// A function at a slot extends the slot's kind, or can stand in for its abstract (CEL functions, "Functions in slots").
import { schemaIssuesOf } from "../../base/index.ts";
import { type Field, type Kind, kindsAcceptedAt, Reference, type Resource, targetOf } from "../../manifest/index.ts";
import { isCallable, signatureOf } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { isNative } from "../data.ts";
import { determinismMisfit, signatureMisfits } from "../substitution.ts";

function misfit({ resource, value }: Field, target: Resource, constraint: Kind): string | undefined {
  const { kind } = target;
  const signature = signatureOf(target);
  if (kind === undefined || signature === undefined) return undefined;
  const name = value instanceof Reference ? value.target : target.name;
  if (kind.fits(constraint)) {
    // A kind of this module that breaks its abstract is reported where it is written.
    const isReported = isNative(kind) && kind.module === resource.module;
    return isReported || constraint.form !== "abstract" ? undefined : determinismMisfit(target, name, constraint);
  }
  if (constraint.form !== "abstract" || !isCallable(constraint)) return `it is a ${kind.canonical}`;
  const [first] = signatureMisfits(signature, constraint);
  return first?.[1] ?? determinismMisfit(target, name, constraint);
}

export const functionsFitSlots: Rule = {
  clauses: [
    "functions.slot.structural",
    "functions.slot.by-extends",
    "functions.slot.result-covariant",
    "functions.slot.arguments-contravariant",
    "functions.slot.deterministic",
    "functions.slot.misfit-codes",
    "functions.call.supplied",
  ],
  code: "REFERENCE_KIND_MISMATCH",
  of: "resource",
  *check(resource) {
    for (const field of resource.layout.references) {
      const constraints = kindsAcceptedAt(field);
      const wanted = constraints.find(isCallable);
      const target = wanted && targetOf(field).found;
      if (!target) continue;
      const reasons = constraints.map((constraint) => misfit(field, target, constraint));
      if (reasons.includes(undefined) || schemaIssuesOf(target).length > 0) continue;
      const message = `'${target.name}' cannot stand in for a ${wanted.canonical}: ${reasons[constraints.indexOf(wanted)]}`;
      const code = resource.home === "import" ? "RESOURCE_INPUT_KIND_MISMATCH" : undefined;
      yield { place: resource.at(...field.path), code, message };
    }
  },
};
