// A signature's parameters are in order and distinct, and its schemas resolve (CEL functions, "Writing a function in CEL").

import { within } from "../../manifest/index.ts";
import { type Declared, type Declarer, parametersOf, resultOf } from "../../meaning/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { onSignatures } from "../on-signatures.ts";

function* schemaViolations({ written, type, place }: Declared): Iterable<Violation> {
  if (typeof written.schema === "string") {
    const message = `a signature names a shape with a reference: write 'schema: !ref ${written.schema}'`;
    yield { place: within(place, "schema"), code: "FUNCTION_TYPE_NAME_FORM", message };
  }
  for (const { path, message, cause } of type.problems) {
    const code = cause === "unresolved" ? "CONTRACT_TYPE_NOT_FOUND" : "SCHEMA_VIOLATION";
    yield { place: within(place, "schema", ...path), code, message };
  }
}

function* violations(declarer: Declarer): Iterable<Violation> {
  const earlier = new Set<string>();
  let followsOptional = false;
  for (const parameter of parametersOf(declarer)) {
    const { name, optional, place } = parameter;
    yield* schemaViolations(parameter);
    // One with no name fails its schema.
    if (name === "") continue;
    if (followsOptional && !optional) {
      const message = `the required parameter '${name}' follows an optional one`;
      yield { place, code: "FUNCTION_OPTIONAL_NOT_TRAILING", message };
    }
    if (earlier.has(name)) yield { place: within(place, "name"), message: `two parameters are named '${name}'` };
    earlier.add(name);
    followsOptional ||= optional;
  }
  const result = resultOf(declarer);
  if (result) yield* schemaViolations(result);
}

export const signaturesAreWellFormed: readonly Rule[] = onSignatures(
  {
    clauses: [
      "functions.cel.optional-last",
      "functions.cel.schema-not-string",
      "functions.cel.signature-codes",
      "functions.cel.both-sides",
      "functions.cel.distinct-parameters",
    ],
    code: "CALLABLE_DEFINITION_INVALID",
    twin: "ERR_CALLABLE_DEFINITION_INVALID",
  },
  violations,
);
