import { literalValue, type Node } from "../../cel/index.ts";
import type { Module } from "../../manifest/index.ts";
import { admitted, defaultOf, type Parameter, typeOf } from "../../meaning/index.ts";
import { ownTwin, type Rule, type TextFault, type Violation } from "../../rule.ts";
import { conflict } from "../../schema/index.ts";
import { kindOf } from "../../values/index.ts";
import { valuesFaults } from "../judgement.ts";
import {
  argumentConfiguration,
  declaredValuesOf,
  type TextCall,
  textCallsOf,
  textParametersOf,
  writtenArgument,
} from "../parameters.ts";
import { declaredProblems, languageProblems, readText } from "../text.ts";

type Complaint = Pick<TextFault, "code" | "message">;

function argumentRefusals(parameter: Parameter, node: Node, module: Module): readonly Complaint[] {
  const literal = literalValue(node);
  const message = `the Text parameter '${parameter.name}' takes a text written at the call, never an expression`;
  if (literal === undefined) return [{ code: "TEXT_ARGUMENT_COMPUTED", message }];
  // A literal of another type does not fit the parameter, and that is its one mistake.
  if (!["string", "object", "map"].includes(kindOf(literal.value))) return [];
  const text = readText(literal.value);
  if (text.message === undefined) return text.problems;
  const ofValues = declaredProblems(text.message, declaredValuesOf(parameter.schema));
  return [...languageProblems(literal.value, text.message, module), ...ofValues];
}

function callViolations({ field, call, parameters }: TextCall): Violation[] {
  const { resource, path } = field;
  const nodeFor = (name: unknown): Node | undefined => call.args[parameters.findIndex((one) => one.name === name)];
  const violation = ({ code, message }: Complaint, node: Node | undefined): Violation => ({
    place: resource.at(...path),
    code,
    message: `${call.name}: ${message}`,
    inExpression: node && { offset: node.start, length: node.end - node.start },
  });

  // Values that do not fit their parameter are the one mistake.
  const isMisfit = (name: unknown): boolean => {
    const index = parameters.findIndex((one) => one.name === name);
    const type = typeOf(field).calls.find((one) => one.call === call)?.argumentTypes[index];
    return type !== undefined && conflict(type, admitted(parameters[index] as Parameter)) !== undefined;
  };

  const ofTexts = textParametersOf(parameters).texts.flatMap((parameter) => {
    const node = nodeFor(parameter.name);
    return node ? argumentRefusals(parameter, node, resource.module).map((one) => violation(one, node)) : [];
  });
  const args = parameters.map((parameter, index) => {
    const node = call.args[index];
    return [parameter.name, node ? writtenArgument(node) : defaultOf(parameter)];
  });
  const ofValues = valuesFaults(argumentConfiguration(resource.module, parameters, Object.fromEntries(args))).map(
    (fault) => ({
      ...violation(fault, fault.paths.map(([name]) => nodeFor(name)).find(Boolean)),
      isConsequence: isMisfit(fault.paths[0]?.[0]),
    }),
  );
  return [...ofTexts, ...ofValues];
}

/** A Text argument is a literal, sound in the caller's language, and the values written beside it bind it (§7.5). */
export const textArgumentsAreLiteral: Rule = {
  clauses: [
    "texts.parameter.written-at-call",
    "texts.parameter.argument-forms",
    "texts.values.when-checked",
    "contract.texts.argument-literal",
    "contract.texts.argument-judged",
    "contract.texts.argument-values",
  ],
  code: "TEXT_ARGUMENT_COMPUTED",
  twin: ownTwin,
  of: "resource",
  check: (resource) => textCallsOf(resource).flatMap(callViolations),
};
