import type { Diagnostic } from "../../checker/index.ts";
import { isolatedImports, LIMITS, type Module, modulesOf } from "../../manifest/index.ts";
import { derived, TeloError } from "../../values/index.ts";
import { refusalAt } from "../state/index.ts";
import { LOAD_FAILED } from "./environment.ts";

/** How many failures the outer message repeats. Each is a cause as well. */
const MOST_REPEATED = 3;

/** How many instances a module's isolated imports come to, itself included. It is counted without making them. */
const instanceCount: (module: Module) => number = derived((module) =>
  isolatedImports(module).reduce((sum, one) => sum + instanceCount(one.module as Module), 1),
);

/** One error for everything that is wrong at load. Clauses: contract.values.refusal.application-issues. */
export function refuseLoad(module: Module, failures: readonly TeloError[], code: string = LOAD_FAILED): void {
  if (failures.length === 0) return;
  const issues = failures.flatMap(({ data }) => (data as { issues?: unknown[] } | undefined)?.issues ?? []);
  // A defect that is carried under both its static code and its twin is said once.
  const distinct = [...new Set(failures.map((one) => one.message))];
  const reasons = distinct.slice(0, MOST_REPEATED);
  if (distinct.length > MOST_REPEATED) reasons.push(`and ${distinct.length - MOST_REPEATED} more`);
  const message = `'${module.name || module.file.path}' did not load: ${reasons.join("; ")}`;
  throw new TeloError(code, message, issues.length > 0 ? { issues } : undefined, failures);
}

/** Refuses a program that may not run, given the twins that its guards raise at load and what its analysis reports. */
export function admitProgram(entry: Module, twins: readonly TeloError[], analysis: readonly Diagnostic[]): void {
  const errors = analysis.filter(({ severity }) => severity === "error");
  refuseLoad(entry, [...twins, ...errors.map((error) => refusalAt(error.code, error))], twins[0]?.code);
  if (!entry.isApplication) throw new TeloError(LOAD_FAILED, `'${entry.name}' is a library: it is imported, never run`);
  const excess = instanceExcess(entry);
  if (excess) throw new TeloError(LOAD_FAILED, excess);
}

/** Why a program's imports come to too many module instances, if they do. */
export function instanceExcess(entry: Module): string | undefined {
  const roots = [...modulesOf(entry).keys()].filter((one) => one === entry || one.isShared);
  if (roots.reduce((sum, one) => sum + instanceCount(one), 0) <= LIMITS.moduleInstances) return undefined;
  return `the imports of '${entry.name}' come to more than ${LIMITS.moduleInstances} module instances`;
}
