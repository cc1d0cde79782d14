import { describeIssues, type IssueEntry, issueEntry, refusalEntry } from "../../contract/index.ts";
import type { Module } from "../../manifest/index.ts";
import { inputTypeOf } from "../../meaning/index.ts";
import { decodeValue, fillDefaults, normalizeScalars, type Schema, validate } from "../../schema/index.ts";
import {
  cloneValue,
  getOwn,
  isInt64,
  isRecord,
  isUint64,
  recordOf,
  setOwn,
  TeloError,
  textOf,
  type Values,
} from "../../values/index.ts";
import type { Host, ModuleInputs } from "../state/index.ts";

export const LOAD_FAILED = "ERR_MANIFEST_VALIDATION_FAILED";

const PORT: Schema = { type: "integer", minimum: 1, maximum: 65535 };

/** Reads a variable's text as its declared `type`; undefined where the text is not of that type. */
export function coerce(type: unknown, text: string): unknown {
  switch (type) {
    case "integer": {
      const integer = /^-?\d+$/.test(text.trim()) ? BigInt(text) : undefined;
      return integer !== undefined && (isInt64(integer) || isUint64(integer)) ? integer : undefined;
    }
    case "number":
      return Number.isNaN(Number.parseFloat(text)) ? undefined : Number.parseFloat(text);
    case "boolean":
      return text === "true" || text === "false" ? text === "true" : undefined;
    case "object":
    case "array":
      try {
        const value: unknown = JSON.parse(text);
        return (type === "array" ? Array.isArray(value) : isRecord(value)) ? value : undefined;
      } catch {
        return undefined;
      }
    default:
      return text;
  }
}

/**
 * Decodes, anchors and validates a value from the environment. Its issues never quote it.
 * Clauses: contract.values.decode.application-input, contract.values.host-path.anchored,
 * contract.values.refusal.application-input.
 */
export function readFromEnvironment(schema: Schema, given: unknown, cwd: string): [unknown, IssueEntry[]] {
  const { value, refusals } = decodeValue(schema, fillDefaults(schema, given), { anchor: cwd });
  const issues = refusals.length > 0 ? refusals.map(refusalEntry) : validate(schema, value).map(issueEntry);
  return [normalizeScalars(schema, value), issues];
}

/**
 * An application's `variables`, `secrets` and `ports`, with a failure for each that is unset or does not fit.
 * Clauses: contract.base.variables.
 */
export function readInputs(module: Module, { env, cwd }: Host): { inputs: ModuleInputs; failures: TeloError[] } {
  const failures: TeloError[] = [];
  const read = (block: string): Values => {
    const values: Record<string, unknown> = {};
    for (const [name, written] of Object.entries(recordOf(module.document[block]))) {
      const entry = recordOf(written);
      const variable = textOf(entry.env);
      const text = variable === undefined ? undefined : getOwn(env, variable);
      const source = text === undefined && "default" in entry ? "its default" : (variable ?? "its argument");
      const fail = (reason: string, issues?: IssueEntry[]): void => {
        const message = `${block}.${name}, from ${source}: ${reason}`;
        failures.push(new TeloError(LOAD_FAILED, message, issues && { issues }));
      };

      const type = block === "ports" ? "integer" : entry.type;
      const given = text === undefined ? cloneValue(entry.default) : coerce(type, text);
      if (given === undefined) {
        fail(text === undefined ? "it is not set, and has no default" : `its text is not of type ${type}`);
        continue;
      }
      const schema = block === "ports" ? PORT : inputTypeOf(module, entry).schema;
      const [value, issues] = readFromEnvironment(schema, given, cwd);
      if (issues.length > 0) fail(describeIssues(issues), issues);
      setOwn(values, name, value);
    }
    return values;
  };
  return { inputs: { variables: read("variables"), secrets: read("secrets"), ports: read("ports") }, failures };
}
