// A callable kind's schema asks for nothing that a call without a context cannot use (CEL functions, "Dependencies, as data").

import { isStepSchema, type Kind, namesShape, slotDeclaredBy } from "../../manifest/index.ts";
import { isCallable } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import type { Schema } from "../../schema/index.ts";
import { isDataSlot, isNative } from "../data.ts";
import { promisesDeterminism } from "../determinism.ts";
import { inheritedNodes, placedNodes } from "../schema-nodes.ts";

const ANNOTATIONS = ["x-telo-scope", "x-telo-provides-zone", "x-telo-requires-zone", "x-telo-violates-zone"];

function annotationProblem(node: Schema): string | undefined {
  if (node["x-telo-eval"] === "runtime") return "a function has no field that is evaluated per call";
  if (node.$ref && isStepSchema(node)) return "a function is synchronous, so it has no step body";
  const key = ANNOTATIONS.find((one) => node[one] !== undefined);
  return key && `a function's call has no context, so its kind cannot use ${key}`;
}

function slotProblem(kind: Kind, node: Schema): string | undefined {
  const slot = slotDeclaredBy(node);
  if (slot === undefined || namesShape(slot)) return undefined;
  if (isDataSlot(slot) && isNative(kind)) {
    const need = slot.kinds.find(({ form }) => form === "need-type");
    return need && `the need type ${need.canonical} is not data: read its fields in a compile-eval field`;
  }
  const other = slot.kinds.find((one) => !one.isIncomplete && !isCallable(one) && one.capability !== "Telo.Type");
  if (other && isDataSlot(slot)) {
    return `the result of ${kind.canonical} comes from a body, so it cannot receive a ${other.canonical} as data`;
  }
  if (other) return `a function can hold only a function or a shape, and a ${other.canonical} only as a dependency`;
  const doubtful = slot.kinds.find((one) => isCallable(one) && !one.isBuiltIn && !promisesDeterminism(one));
  if (doubtful === undefined || isDataSlot(slot) || kind.document.deterministic !== true) return undefined;
  return `${kind.canonical} claims to be deterministic, but calls a ${doubtful.canonical}, which need not be`;
}

export const functionsHoldOnlyData: Rule = {
  clauses: [
    "functions.data.slot-uses",
    "needs.read.not-function-data",
    "functions.data.body-kind",
    "functions.data.claim-ignores-data",
    "functions.native.definition-invalid",
  ],
  code: "CALLABLE_DEFINITION_INVALID",
  twin: "ERR_CALLABLE_DEFINITION_INVALID",
  of: "kind",
  *check(kind) {
    if (!isCallable(kind)) return;
    for (const [node, place] of placedNodes(kind)) {
      const message = annotationProblem(node) ?? slotProblem(kind, node);
      if (message) yield { place, message };
    }
    const { parent } = kind;
    if (parent === undefined) return;
    // What was already wrong for the parent has been reported there.
    for (const [node, place] of inheritedNodes(kind)) {
      const message = slotProblem(parent, node) ? undefined : slotProblem(kind, node);
      if (message) yield { place, message };
    }
  },
};
