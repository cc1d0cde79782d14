// A need asks only for a version, features and parameters that its type admits. Declaring a need: the opening section.

import { violationsOf, writtenIssues } from "../../base/index.ts";
import { nearest } from "../../cel/index.ts";
import { isTagged, type Kind, type Resource, readRange } from "../../manifest/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { childEntries, isRecord, textsOf } from "../../values/index.ts";
import { CONSTRAINTS, type Constraint, needTypeOf, offers, parametersSchema } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";

/** Why a need may not state a constraint as it does. */
export function* constraintFaults(need: Resource, type: Kind, constraint: Constraint): Iterable<Violation> {
  const written = need.values[constraint];
  const place = need.at(constraint);
  const subject = `the '${constraint}' of the need '${need.name}'`;
  if (written === undefined) return;
  if (constraint === "version") {
    const range = offers(type, constraint) ? readRange(written) : `${type.canonical} is not versioned`;
    if (typeof range === "string") yield { place, message: `${subject} is refused: ${range}` };
  } else if (!Array.isArray(written) || written.some((feature) => typeof feature !== "string")) {
    yield { place, message: `${subject} must be a list of names` };
  } else {
    const listed = textsOf(type.document.features);
    for (const [index, feature] of textsOf(written).entries()) {
      const message = `the need '${need.name}' asks for '${feature}', which is no feature of ${type.canonical}`;
      if (!listed.includes(feature))
        yield { place: need.at(constraint, index), message, suggestion: nearest(feature, listed) };
    }
  }
}

function holdsTag(value: unknown): boolean {
  return isTagged(value) || childEntries(value).some(([, child]) => holdsTag(child));
}

export function* parameterFaults(need: Resource, type: Kind): Iterable<Violation> {
  const { parameters = {} } = need.values;
  const schema = parametersSchema(type);
  const place = need.at("parameters");
  const subject = `the 'parameters' of the need '${need.name}'`;
  if (holdsTag(parameters)) yield { place, message: `${subject} must be literals` };
  else if (schema) {
    for (const violation of violationsOf(writtenIssues(schema, parameters), schema, place, subject)) {
      yield { ...violation, code: undefined };
    }
  } else if (!isRecord(parameters) || Object.keys(parameters).length > 0) {
    yield { place, message: `${subject} are refused: ${type.canonical} takes none` };
  }
}

export const requestsFitTheirType: Rule = {
  ...NEED_TABLE,
  clauses: [
    "needs.declare.version-grammar",
    "needs.declare.version-grammar-details",
    "needs.declare.version-needs-versioned-type",
    "needs.declare.features-listed",
    "needs.declare.parameters-checked",
    "needs.declare.parameters-details",
  ],
  code: "NEED_PARAMETERS_INVALID",
  of: "need",
  *check(need) {
    const type = needTypeOf(need);
    if (type === undefined) return;
    for (const constraint of CONSTRAINTS) yield* constraintFaults(need, type, constraint);
    yield* parameterFaults(need, type);
  },
};
