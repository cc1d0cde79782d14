// A kind writes its `params` and `returns` as a Telo.Function does (CEL functions, "Native functions").

import { violationsOf } from "../../base/index.ts";
import { isTagged } from "../../manifest/index.ts";
import { isCallable } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { type Schema, validate } from "../../schema/index.ts";

export const kindSignaturesHaveTheirShape: Rule = {
  clauses: ["functions.cel.signature-shape"],
  code: "SCHEMA_VIOLATION",
  of: "kind",
  check(kind) {
    if (!isCallable(kind)) return [];
    const schema: Schema = { properties: kind.module.builtIn.kinds.get("Function")?.schema.properties };
    return violationsOf(validate(schema, kind.document, { standsIn: isTagged }), schema, kind.place, `'${kind.name}'`);
  },
};
