// No schema of a signature is marked sensitive (CEL functions, "Why a function is shaped this way").

import { within } from "../../manifest/index.ts";
import { type Declarer, parametersOf, resultOf } from "../../meaning/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { ownNodes } from "../../schema/index.ts";
import { onSignatures } from "../on-signatures.ts";

function* violations(declarer: Declarer): Iterable<Violation> {
  const message = "x-telo-sensitive does nothing in a signature, since a CEL value is never redacted";
  for (const { type, place } of [...parametersOf(declarer), resultOf(declarer) ?? []].flat()) {
    for (const [node, path] of ownNodes(type.schema)) {
      if (node["x-telo-sensitive"] !== undefined) yield { place: within(place, "schema", ...path), message };
    }
  }
}

export const signaturesAreNotSensitive: readonly Rule[] = onSignatures(
  { clauses: ["functions.design.not-sensitive"], code: "SENSITIVE_ANNOTATION_MISPLACED" },
  violations,
);
