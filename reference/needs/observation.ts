import { isInRange, isVersion, readRange } from "../manifest/index.ts";
import { isRecord, TeloError, textsOf } from "../values/index.ts";
import type { Constraint } from "./need.ts";
import { enforcedOn, type Provision } from "./provision.ts";

export type EntryPoint = "init" | "run" | "invoke";

/**
 * For each capability that can observe, the entry point by whose return its report is due.
 * Clauses: needs.verify.report-moment.
 */
export const REPORT_DUE: ReadonlyMap<string, EntryPoint> = new Map([
  ["Telo.Provider", "init"],
  ["Telo.Service", "run"],
  ["Telo.Runnable", "run"],
  ["Telo.Invocable", "invoke"],
]);

function reportFault(observes: readonly Constraint[], report: unknown): string | undefined {
  if (observes.length === 0) return "the slot observes nothing";
  const members = isRecord(report) ? Object.keys(report).filter((key) => report[key] !== undefined) : [];
  if (!isRecord(report) || members.length !== observes.length || !observes.every((one) => members.includes(one))) {
    return `it must have exactly the members that the slot observes: ${observes.join(", ")}`;
  }
  const { version, features } = report;
  if (version !== undefined && !(typeof version === "string" && /^\d\S*$/.test(version) && isVersion(version))) {
    return "its version is not of the form X.Y.Z";
  }
  const isNames = Array.isArray(features) && features.every((feature) => typeof feature === "string");
  return features === undefined || isNames ? undefined : "its features are not a list of names";
}

export function invalidReport(subject: string, reason: string): TeloError {
  return new TeloError("ERR_NEED_OBSERVATION_INVALID", `${subject}: the report on its need is invalid: ${reason}`);
}

/**
 * Why what a controller observed of a value is refused, if it is.
 * Clauses: needs.verify.kernel-compares, needs.verify.unmet-data, needs.verify.semver-precedence,
 * needs.verify.observation-valid.
 */
export function judgeReport(
  subject: string,
  provision: Provision,
  observes: readonly Constraint[],
  report: unknown,
): TeloError | undefined {
  const fault = reportFault(observes, report);
  if (fault !== undefined) return invalidReport(subject, fault);

  const { type, outermost, source, origin } = provision;
  const { version, features } = report as { version?: string; features?: readonly string[] };
  const asked = enforcedOn(provision);
  const range = readRange(asked.version);
  const found = features?.filter((feature) => textsOf(type.document.features).includes(feature));
  const missesVersion = version !== undefined && typeof range !== "string" && !isInRange(version, range);
  const missesFeatures = found !== undefined && asked.features?.some((feature) => !found.includes(feature));
  if (!missesVersion && !missesFeatures) return undefined;

  const required = {
    ...(missesVersion && { version: asked.version }),
    ...(missesFeatures && { features: asked.features }),
  };
  const actual = { ...(missesVersion && { version }), ...(missesFeatures && { features: found }) };
  const misses = [
    missesVersion && `version ${asked.version} is required, and ${version} was found`,
    missesFeatures && `the features [${asked.features?.join(", ")}] are required, and [${found.join(", ")}] were found`,
  ];
  const need = `the need '${outermost?.path}' (${type.canonical}), from ${origin},`;
  const data = { need: outermost?.path, type: type.canonical, source, required, actual };
  return new TeloError("ERR_NEED_UNMET", `${subject}: ${need} is unmet: ${misses.filter(Boolean).join("; ")}`, data);
}
