import { nearest } from "../../cel/index.ts";
import { within } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { isRecord, textsOf, VALUE_TYPES, valueType } from "../../values/index.ts";
import { annotationsOf } from "../annotations.ts";

/** An `x-telo-type` names a value type, and only arguments that the type has. Base language: value types. */
export const valueTypesAreKnown: Rule = {
  clauses: ["contract.base.configuration"],
  code: "X_TELO_TYPE_UNKNOWN",
  of: "module",
  *check(module) {
    for (const { key, value, place, node } of annotationsOf(module)) {
      if (key !== "x-telo-type") continue;
      const { name, ...written } = isRecord(value) ? value : { name: value };
      if (typeof name !== "string") continue;
      const type = valueType(name);
      if (type === undefined) {
        const names = VALUE_TYPES.map((one) => one.name);
        const suggestion = nearest(name, names) ?? valueType(`Telo.${name}`)?.name;
        yield { place, message: `'${name}' is no value type`, suggestion };
        continue;
      }
      const bases = textsOf(node.type).map((one) => (one === "number" ? "integer" : one));
      if (type.representation !== "instance" && bases.length > 0 && !bases.includes(type.representation)) {
        const message = `a ${name} has the type ${type.representation}, and this schema says ${textsOf(node.type).join(" or ")}`;
        yield { place, code: "X_TELO_TYPE_BASE_MISMATCH", message };
      }
      for (const argument of Object.keys(written).filter((one) => !type.arguments.includes(one))) {
        const message = `${name} has no type argument '${argument}'`;
        const suggestion = nearest(argument, type.arguments);
        yield {
          place: { ...within(place, argument), isKey: true },
          code: "X_TELO_TYPE_ARGUMENT_UNKNOWN",
          message,
          suggestion,
        };
      }
    }
  },
};
