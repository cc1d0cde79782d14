import type { Schema } from "../../schema/index.ts";
import { nearest } from "../common/index.ts";
import { describeCall, type OverloadSignature, takesArguments } from "../functions/signature.ts";
import { functionNames, overloadsOf } from "../functions/table.ts";
import type { NodeOf } from "../syntax/tree.ts";
import type { Report } from "./issues.ts";
import { literalRefusal } from "./literal-arguments.ts";
import { itemType } from "./members.ts";
import { OPERATORS } from "./operators.ts";
import {
  celTypesOf,
  DYN,
  describeType,
  heldBy,
  isHostPath,
  listType,
  optionalOf,
  schemaNamed,
  union,
  withoutNull,
} from "./types.ts";

/** The result of the overloads that the arguments may match; undefined when none can. */
function overloadResult(overloads: readonly OverloadSignature[], args: readonly Schema[]): Schema | undefined {
  const types = args.map(celTypesOf);
  const results = new Set(overloads.filter((overload) => takesArguments(overload, types)).map(({ result }) => result));
  const [only] = results;
  return only === undefined ? undefined : results.size === 1 ? schemaNamed(only) : DYN;
}

export function typeOperator(node: NodeOf<"unary" | "binary">, operands: readonly Schema[], report: Report): Schema {
  const { operator } = node;
  const overloads = OPERATORS.filter(({ name }) => name === operator);
  const result = overloadResult(overloads, operands);
  if (result === schemaNamed("list")) return listType(union(operands.map((list) => itemType(list))));
  if (result) return result;
  const types = operands.map(describeType);
  const mixed = operands.length === 2 && types.every((type) => /^(u?int|double)$/.test(type)) && types[0] !== types[1];
  const advice = mixed ? "; convert one side with int(), uint() or double()" : "";
  return report("CEL_TYPE_ERROR", `The operator ${operator} does not apply to ${types.join(" and ")}${advice}`, node);
}

export function typeCall(node: NodeOf<"call">, args: readonly Schema[], report: Report): Schema {
  const { name, method } = node;
  const overloads = overloadsOf(name.text, method);
  if (overloads.length === 0) {
    const [otherStyle] = overloadsOf(name.text, !method);
    const message = `There is no ${method ? "method" : "function"} named '${name.text}'`;
    return otherStyle
      ? report("CEL_WRONG_CALL_FORM", `${message}; it is written ${otherStyle.text}`, name)
      : report("CEL_UNKNOWN_FUNCTION", message, name, nearest(name.text, functionNames(method)));
  }
  const result = overloadResult(overloads, args);
  const refusal = result && literalRefusal(node);
  if (refusal) return report("CEL_INVALID_ARGUMENT", refusal, node);
  if (result) return resultFromArguments(name.text, args) ?? result;
  const call = describeCall(name.text, method, args.map(describeType));
  return report("CEL_TYPE_ERROR", `${call} does not match ${overloads.map(({ text }) => text).join(" or ")}`, node);
}

/** The results that say more than a signature can. */
function resultFromArguments(name: string, [first = DYN, second = DYN]: readonly Schema[]): Schema | undefined {
  const held = heldBy(first) ?? DYN;
  switch (name) {
    case "joinPath":
      if (celTypesOf(first) === undefined) return DYN;
      return isHostPath(withoutNull(first)) ? { type: "string", "x-telo-type": "Telo.HostPath" } : undefined;
    case "optional.of":
      return optionalOf(first);
    case "optional.ofNonZeroValue":
      return optionalOf(withoutNull(first));
    case "value":
      return held;
    case "or":
      return optionalOf(union([held, heldBy(second) ?? DYN]));
    case "orValue":
      return union([withoutNull(held), second]);
    default:
      return undefined;
  }
}
