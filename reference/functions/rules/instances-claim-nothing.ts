// Determinism is its kind's to claim, never an instance's (CEL functions, "Native functions").

import { isCallable } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { declaredProperties, isClosed } from "../../schema/index.ts";

export const instancesClaimNothing: Rule = {
  clauses: ["functions.native.definition-invalid", "functions.native.determinism-claimed"],
  code: "CALLABLE_DEFINITION_INVALID",
  twin: "ERR_CALLABLE_DEFINITION_INVALID",
  of: "resource",
  *check(resource) {
    const { kind, values } = resource;
    if (!isCallable(kind) || values.deterministic === undefined) return;
    // A closed schema refuses the key by itself, and one that declares it means a field of its own.
    if (isClosed(kind.schema) || declaredProperties(kind.schema).includes("deterministic")) return;
    const message = "only the kind that supplies a function's controller can say whether it is deterministic";
    yield { place: resource.at("deterministic"), message };
  },
};
