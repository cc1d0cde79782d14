import { posix } from "node:path";
import type { Diagnostic } from "../protocol/index.ts";
import type { Expectations, ExpectedDiagnostic } from "../suite/index.ts";
import { showExpectedDiagnostic } from "./expectations.ts";
import { codeList, type Objection } from "./objection.ts";
import { showDiagnostic } from "./show.ts";

/** With `strict`, as for the reference, an error that the case does not list is wrong too. */
export function judgeDiagnostics(
  { reports = [], also = [], omits = [] }: Expectations,
  diagnostics: readonly Diagnostic[],
  strict: boolean,
): Objection[] {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const object = (expected: string, detail = ""): Objection => ({
    expected,
    actual: diagnostics.map(showDiagnostic).join("\n") || "no diagnostic",
    mark: `reports ${errors.length > 0 ? codeList(errors.map(({ code }) => code)) : "no error"}${detail}`,
  });
  const objections = reports.flatMap((report) => {
    const lack = lackOf(report, diagnostics, strict);
    if (lack === undefined) return [];
    const objection = object(showExpectedDiagnostic(report), lack);
    const isSilent = errors.length === 0 && lack === "";
    return isSilent
      ? { ...objection, symptom: `reports no error${report.code === "any" ? "" : ` in place of ${report.code}`}` }
      : objection;
  });
  const listed = reports.filter(({ severity }) => severity !== "warning").map(({ code }) => code);
  const refusal =
    reports.some(({ severity }) => severity === "error") ||
    errors.some(({ code }) => listed.includes(code) || listed.includes("any"));
  if (!refusal && errors.length > 0) objections.push(object("no error"));
  for (const { code } of diagnostics) if (omits.includes(code)) objections.push(object(`no ${code}`, `, with ${code}`));
  const allowed = [...listed, ...also];
  if (strict && !allowed.includes("any") && errors.some(({ code }) => !allowed.includes(code))) {
    objections.push(object(`of the reference, no error but ${allowed.join(", ")}`));
  }
  return objections;
}

/** Undefined when the expectation holds, and otherwise what to add to the failure's mark. */
function lackOf(
  { code, severity, file, path, count, mentions = [] }: ExpectedDiagnostic,
  diagnostics: readonly Diagnostic[],
  strict: boolean,
): string | undefined {
  const coded = diagnostics.filter(
    (each) => [each.severity, "any"].includes(severity) && (code === "any" || each.code === code),
  );
  if (coded.length === 0) return severity === "error" ? "" : `, no ${code}`;
  // The protocol makes a diagnostic's place optional. What it leaves out may be right, and is not sure to be.
  const at = (unsaid: boolean): Diagnostic[] =>
    coded.filter(
      (each) =>
        (file === undefined || (each.file == null ? unsaid : posix.normalize(each.file) === file)) &&
        (path === undefined || (each.path == null ? unsaid || path === "" : each.path === path)),
    );
  const [sure, placed] = [at(false), at(!strict)];
  if (placed.length === 0) return `, ${code} elsewhere`;
  if (count !== undefined && (sure.length > count || placed.length < count)) return `, ${placed.length} of ${code}`;
  return mentions.every((text) => placed.some(({ message }) => message?.includes(text)))
    ? undefined
    : `, ${code} lacks a mention`;
}
