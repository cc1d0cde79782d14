import { type Expression, evaluate } from "../cel/index.ts";
import type { Contract } from "../meaning/index.ts";
import {
  decodeValue,
  fillDefaults,
  fillingShortcut,
  normalizeScalars,
  normalizingShortcut,
  type Schema,
  type Shortcut,
  validate,
} from "../schema/index.ts";
import { messageOf, TeloError } from "../values/index.ts";
import { describeIssues, issueEntry, refusalEntry } from "./issues.ts";

/** Gives the value that is let through, or throws. */
export type Admission = (value: unknown) => unknown;

interface Side {
  readonly code: string;
  readonly subject: string;
  readonly field: string;
  readonly prepare: (schema: Schema, value: unknown) => unknown;
  readonly shortcutOf: (schema: Schema) => Shortcut;
}

const INPUT: Side = {
  code: "ERR_INPUT_INVALID",
  subject: "the inputs do not",
  field: "inputType",
  prepare: fillDefaults,
  shortcutOf: fillingShortcut,
};
const OUTPUT: Side = {
  code: "ERR_OUTPUT_INVALID",
  subject: "the output does not",
  field: "outputType",
  prepare: normalizeScalars,
  shortcutOf: normalizingShortcut,
};

/**
 * The inputs that a controller receives: the caller's own values, with defaults added to a copy.
 * Clauses: contract.dispatch.order, contract.defaults.before-validation, contract.defaults.every-level,
 * contract.defaults.caller-untouched, contract.defaults.only-when-absent, contract.defaults.own-schema,
 * contract.defaults.deterministic, contract.numbers.wide-validates, contract.numbers.original-dispatched,
 * contract.numbers.carry-back, contract.numbers.carry-back-arrays, contract.scalars.controller-inputs.
 */
export function inputAdmission(contract: Contract | undefined, target: string): Admission {
  if (contract === undefined) return (inputs) => inputs;
  const admit = admission(contract, INPUT, target);
  return (inputs) => admit(inputs ?? {});
}

/**
 * The result that a caller receives, each declared scalar in its representation.
 * Clauses: contract.scalars.output-integer, contract.scalars.output-number, contract.scalars.output-uint,
 * contract.scalars.declared-paths, contract.scalars.exact-only, contract.defaults.inputs-only.
 */
export function resultAdmission(contract: Contract | undefined, target: string): Admission {
  if (contract === undefined) return (result) => result;
  const admit = admission(contract, OUTPUT, target);
  return (result) => admit(result ?? null);
}

/**
 * Clauses: contract.errors.input-code, contract.errors.output-code, contract.errors.unresolvable,
 * contract.errors.structured, contract.errors.message, contract.errors.message-direction, contract.live.exempt,
 * contract.live.any-position, contract.live.references, contract.values.build.both-directions,
 * contract.values.refusal.direction-code.
 */
function admission(contract: Contract, side: Side, target: string): Admission {
  if (contract.unresolvable !== undefined) {
    const message = `${target}: its ${side.field} is unusable: ${contract.unresolvable}`;
    return () => {
      throw new TeloError("ERR_CONTRACT_UNRESOLVABLE", message);
    };
  }
  const shortcut = side.shortcutOf(contract.schema);
  const admit: Admission = (given) => {
    const quick = shortcut(given);
    return quick === undefined ? admitByWalking(contract, given, side, target) : quick;
  };
  return contract.rules.length === 0 ? admit : (given) => holdToRules(contract, admit(given), side, target);
}

function holdToRules(contract: Contract, value: unknown, side: Side, target: string): unknown {
  for (const { condition, code, message } of contract.rules) {
    if (!shapeRuleHolds(condition, normalizeScalars(contract.schema, value), target)) {
      throw new TeloError(String(code), `${target}: ${message ?? `${side.subject} meet the rule ${code}`}`);
    }
  }
  return value;
}

function admitByWalking(contract: Contract, given: unknown, side: Side, target: string): unknown {
  const { value, refusals } = decodeValue(contract.schema, side.prepare(contract.schema, given), { only: "members" });
  const issues = refusals.length > 0 ? refusals.map(refusalEntry) : validate(contract.schema, value).map(issueEntry);
  if (issues.length > 0) {
    const message = `${target}: ${side.subject} satisfy its ${side.field}: ${describeIssues(issues)}`;
    throw new TeloError(side.code, message, { issues });
  }
  return value;
}

function shapeRuleHolds(condition: Expression, value: unknown, target: string): boolean {
  try {
    return evaluate(condition, { this: value }) === true;
  } catch (error) {
    throw new TeloError("ERR_TYPE_VALIDATION_FAILED", `${target}: a rule of its type failed: ${messageOf(error)}`);
  }
}
