import { describeIssues, type IssueEntry, issueEntry, refusalEntry } from "../contract/index.ts";
import { type Declared, defaultOf, type Parameter, type Signature } from "../meaning/index.ts";
import { decodeValue, fillDefaults, normalizeScalars, normalizingShortcut, validate } from "../schema/index.ts";
import { cloneValue, derived, getOwn, isRecord, type Path, setOwn, TeloError, type Values } from "../values/index.ts";
import { CallRefusal } from "./failure.ts";

/** Why a signature does not take that many arguments, if it does not. */
export function arityProblem({ parameters, required }: Signature, passed: number): string | undefined {
  if (passed >= required && passed <= parameters.length) return undefined;
  const most = parameters.length;
  return `takes ${required < most ? `${required} to ${most} arguments` : `${most} argument${most === 1 ? "" : "s"}`}, and is given ${passed}`;
}

/**
 * Keys a call's arguments by parameter name.
 * Clauses: functions.cel.positional, contract.functions.args.by-name, contract.functions.args.arity,
 * contract.functions.args.arity-catchable, contract.functions.args.arity-at-evaluation.
 */
export function nameArguments(signature: Signature, positional: readonly unknown[], name: string): Values {
  const { parameters, required } = signature;
  const problem = arityProblem(signature, positional.length);
  if (problem !== undefined) {
    const data = { function: name, expected: parameters.length, required, passed: positional.length };
    throw new TeloError("ERR_FUNCTION_ARITY_MISMATCH", `${name} ${problem}`, data);
  }
  const named: Record<string, unknown> = {};
  for (const [index, value] of positional.entries())
    setOwn(named, (parameters[index] as Parameter).name, value ?? null);
  return named;
}

/** A default is written in YAML, so its text is read into the type that its schema declares. */
const decodedDefault: (parameter: Parameter) => unknown = derived(
  (parameter) => decodeValue(parameter.schema, defaultOf(parameter)).value,
);

/** A value in the representation that it is declared in. What is wrong with it is added to `issues`. */
function admit({ schema, nullable }: Declared, given: unknown, at: Path, issues: IssueEntry[]): unknown {
  if (given === null && nullable) return null;
  const quick = normalizingShortcut(schema)(given);
  if (quick !== undefined) return quick;
  const { value, refusals } = decodeValue(schema, normalizeScalars(schema, given), { only: "members" });
  for (const one of refusals) issues.push(refusalEntry({ ...one, path: [...at, ...one.path] }));
  if (refusals.length > 0) return value;
  for (const one of validate(schema, value)) issues.push(issueEntry({ ...one, path: [...at, ...one.path] }));
  return value;
}

function entry(name: string, message: string): IssueEntry {
  return issueEntry({ path: [name], message, keyword: "params" });
}

/**
 * The record that a function's code receives.
 * Clauses: functions.cel.optional-default, functions.cel.nullable, functions.resolve.evaluation,
 * functions.native.arguments, functions.native.validated, contract.functions.args.default,
 * contract.functions.call.fresh-defaults, contract.functions.call.normalized, contract.functions.call.input-invalid,
 * contract.functions.native.cel-values, functions.native.refusal-issues.
 */
export function admitArguments({ parameters }: Signature, given: unknown, label: string): Record<string, unknown> {
  if (!isRecord(given))
    throw new CallRefusal("ERR_INPUT_INVALID", label, "its arguments are not one object keyed by name");
  const record: Record<string, unknown> = {};
  const issues: IssueEntry[] = [];
  for (const parameter of parameters) {
    const { name, optional, schema } = parameter;
    const passed = getOwn(given, name);
    const value = passed === undefined && optional ? cloneValue(decodedDefault(parameter)) : passed;
    const isLeftOut = value === undefined || (passed === undefined && value === null);
    if (isLeftOut && !optional) issues.push(entry(name, "the argument is missing"));
    setOwn(record, name, isLeftOut ? null : admit(parameter, fillDefaults(schema, value), [name], issues));
  }
  for (const name of Object.keys(given)) {
    if (!Object.hasOwn(record, name) && given[name] !== undefined)
      issues.push(entry(name, "no parameter has this name"));
  }
  if (issues.length === 0) return record;
  throw new CallRefusal("ERR_INPUT_INVALID", label, `its arguments do not satisfy params: ${describeIssues(issues)}`, {
    issues,
  });
}

/** Clauses: functions.cel.nullable-result, contract.functions.call.output-invalid. */
export function admitReturned({ result }: Signature, produced: unknown, label: string): unknown {
  const issues: IssueEntry[] = [];
  const value = result ? admit(result, produced ?? null, [], issues) : (produced ?? null);
  if (issues.length === 0) return value;
  throw new CallRefusal("ERR_OUTPUT_INVALID", label, `its result does not satisfy returns: ${describeIssues(issues)}`, {
    issues,
  });
}
