// A callable kind writes only what a function can have, and no other kind writes a signature (CEL functions, "Native functions").
import { type Kind, TARGET_KEYS } from "../../manifest/index.ts";
import { isCallable } from "../../meaning/index.ts";
import type { Rule, Violation } from "../../rule.ts";

function* claimViolations(kind: Kind): Iterable<Violation> {
  const { deterministic, controllers } = kind.document;
  const place = kind.at("deterministic");
  if (deterministic === undefined) return;
  if (typeof deterministic !== "boolean") yield { place, message: "deterministic is true or false" };
  else if (kind.form === "definition" && controllers === undefined) {
    yield { place, message: "only the kind that supplies a controller can say whether it is deterministic" };
  }
}

function violations(kind: Kind): Violation[] {
  const refuse = (keys: readonly string[], reason: string): Violation[] =>
    keys
      .filter((key) => kind.document[key] !== undefined)
      .map((key) => ({ place: kind.at(key), message: `'${key}' ${reason}` }));
  if (!isCallable(kind)) {
    return refuse(["params", "returns", "deterministic"], "belongs to a kind whose capability is Telo.Callable");
  }
  if (kind.parent?.canonical === "Telo.Function") {
    return refuse(["extends"], "cannot name Telo.Function: declare an instance of it, or a kind with a controller");
  }
  return [
    ...claimViolations(kind),
    ...(kind.inheritsController ? refuse(["params", "returns"], "is inherited with the controller") : []),
    ...refuse(["status"], "is not for a function, which publishes nothing"),
    ...refuse(["resources", ...TARGET_KEYS], "is not for a function, which is never dispatched").slice(0, 1),
  ];
}

export const definitionsAreCallable: Rule = {
  clauses: ["functions.native.definition-invalid"],
  code: "CALLABLE_DEFINITION_INVALID",
  twin: "ERR_CALLABLE_DEFINITION_INVALID",
  of: "kind",
  check: (kind) => (kind.isIncomplete || kind.form === "need-type" ? [] : violations(kind)),
};
