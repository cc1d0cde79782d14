import { describeIssues } from "../../contract/index.ts";
import type { Module, Resource } from "../../manifest/index.ts";
import {
  addressCollisions,
  type Derivation,
  deriveUrls,
  fieldsOf,
  isOptional,
  labelFault,
  MOST_NEED_PATHS,
  type Provision,
  portNameOf,
  provisionKey,
  type RootNeed,
  requiredFields,
  rootNeedsOf,
  templateFaults,
} from "../../needs/index.ts";
import { typesOf } from "../../schema/index.ts";
import { getOwn, setOwn, TeloError, type Values } from "../../values/index.ts";
import type { Host } from "../state/index.ts";
import { coerce, LOAD_FAILED, readFromEnvironment } from "./environment.ts";

/** What the environment gives the needs that reach the root. */
export interface RootProvisions {
  readonly provisions: ReadonlyMap<string, Provision>;
  /** Every variable that a need claims, set or not. */
  readonly variables: readonly string[];
}

/** The text of one field, and the variable that held it. */
interface Given {
  readonly variable: string;
  readonly text: string;
}

function describe({ need, path, type }: RootNeed): string {
  return `the need '${path}' (${type.canonical}, declared by '${need.module.name}')`;
}

/** Clauses: needs.bubble.unmet. */
function unmet(root: RootNeed, derivation: Derivation | undefined): TeloError {
  const required = requiredFields(root.type);
  const names = [...root.variables].map(([field, name]) => (required.includes(field) ? name : `${name} (optional)`));
  const advice =
    names.length > 0 ? `set ${names.join(", ")}` : "its type has no field to read, so supply it at its import";
  const template = derivation ? `, or the host's ${derivation.variable}` : "";
  return new TeloError("ERR_NEED_UNMET", `${describe(root)} is unmet: ${advice}${template}`);
}

/**
 * Clauses: needs.bubble.typed, needs.bubble.required-fields, needs.environment.partial, needs.environment.decoding,
 * needs.read.absent-field, needs.redact.logs-only.
 */
function readFields(root: RootNeed, given: ReadonlyMap<string, Given>, cwd: string, failures: TeloError[]): Values {
  const unset = requiredFields(root.type).flatMap((field) =>
    given.has(field) ? [] : (root.variables.get(field) ?? []),
  );
  if (unset.length > 0) {
    const set = [...given.values()].map(({ variable }) => variable).join(", ");
    const message = `${describe(root)} is only partly supplied, by ${set}: also set ${unset.join(", ")}`;
    failures.push(new TeloError("ERR_NEED_PARTIALLY_SUPPLIED", message));
  }
  const fields: Record<string, unknown> = {};
  for (const [field, { variable, text }] of given) {
    const schema = fieldsOf(root.type).get(field) ?? {};
    const type = [...(typesOf(schema) ?? [])].find((name) => name !== "null");
    const subject = `the field '${field}' of the need '${root.path}', from ${variable}`;
    const coerced = coerce(type, text);
    if (coerced === undefined) {
      failures.push(new TeloError(LOAD_FAILED, `${subject}: its text is not of type ${type}`));
      continue;
    }
    const [value, issues] = readFromEnvironment(schema, coerced, cwd);
    if (issues.length > 0)
      failures.push(new TeloError(LOAD_FAILED, `${subject}: ${describeIssues(issues)}`, { issues }));
    setOwn(fields, field, value);
  }
  return fields;
}

/** Clauses: needs.bubble.environment, needs.bubble.optional-null, needs.declare.optional. */
function readNeed(root: RootNeed, derivation: Derivation | undefined, host: Host, failures: TeloError[]): Provision {
  const { need, path, type, variables } = root;
  const given = new Map<string, Given>();
  for (const [field, variable] of variables) {
    const text = getOwn(host.env, variable);
    if (text !== undefined) given.set(field, { variable, text });
  }
  const isDerived = given.size === 0 && derivation?.text !== undefined;
  if (isDerived) {
    given.set("url", { variable: derivation.variable, text: derivation.text });
    const fault = labelFault(path, derivation);
    if (fault) failures.push(fault);
  }
  if (given.size === 0 && !isOptional(need)) failures.push(unmet(root, derivation));
  return {
    type,
    fields: given.size === 0 ? null : readFields(root, given, host.cwd, failures),
    source: isDerived ? "host" : "env",
    origin: `the environment (${[...given.values()].map(({ variable }) => variable).join(", ")})`,
    outermost: { need, path },
  };
}

/**
 * Reads every need that reaches the root, before anything is created.
 * Clauses: needs.bubble.before-init, needs.bubble.unmet-together, needs.application.own-needs.
 */
export function readNeeds(entry: Module, ports: Values, host: Host): { needs: RootProvisions; failures: TeloError[] } {
  const roots = rootNeedsOf(entry);
  if (roots === undefined) {
    throw new TeloError(LOAD_FAILED, `'${entry.name}' leaves more than ${MOST_NEED_PATHS} needs to the environment`);
  }
  const served = new Map<Resource, number>();
  for (const { need } of roots) {
    const name = portNameOf(need);
    if (name !== undefined) served.set(need, Number(getOwn(ports, name)));
  }
  const provisions = new Map<string, Provision>();
  const needs = { provisions, variables: roots.flatMap(({ variables }) => [...variables.values()]) };
  const failures = templateFaults([...served.keys()], host.env);
  if (failures.length > 0) return { needs, failures };

  const derivations = deriveUrls(served, host.env);
  for (const root of roots) {
    const { need, path } = root;
    const provision = { ...readNeed(root, derivations.get(need), host, failures), port: served.get(need) };
    provisions.set(provisionKey(need, path), provision);
  }
  return { needs, failures: failures.length > 0 ? failures : addressCollisions(provisions.values()) };
}
