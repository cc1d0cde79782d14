import type { CaseStep, ExpectedDiagnostic, ExpectedFailure } from "../suite/index.ts";
import { showPattern } from "./show.ts";

export function showExpectedFailure({ codes, data, mentions, cause, orAtStart }: ExpectedFailure): string {
  return [
    codes.includes("any") ? "any failure" : `a failure with ${codes.join(" or ")}`,
    data !== undefined && `with data ${showPattern(data)}`,
    cause && `caused by ${cause}`,
    mentions && `mentioning ${quoted(mentions)}`,
    orAtStart && `or a start refused${orAtStart.includes("any") ? "" : ` with ${orAtStart.join(" or ")}`}`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function showExpectedDiagnostic({ code, severity, file, path, count, mentions }: ExpectedDiagnostic): string {
  const kind = severity === "any" ? "diagnostic" : severity;
  return [
    code === "any" ? `any ${kind}` : `${kind} ${code}`,
    file && `in ${file}`,
    path !== undefined && `at ${path}`,
    count && `exactly ${count === 1 ? "once" : `${count} times`}`,
    mentions && `mentioning ${quoted(mentions)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function showExpectedJson(json: string | readonly string[]): string {
  return `the JSON text ${[json]
    .flat()
    .map((text) => text.trim())
    .join(" or ")}`;
}

/** Everything that a step expects, a line each. */
export function showExpectations({ send, expect }: CaseStep): string[] {
  const { reports = [], omits, fails, orStatic, mayRefuse, returns, json } = expect;
  const { recorded = {}, order, logged = [], spans = [], conceals } = expect;
  return [
    ...reports.map(showExpectedDiagnostic),
    send.op === "check" && !reports.some(({ severity }) => severity !== "warning") && "no error",
    omits && `no ${omits.join(", ")}`,
    fails ? showExpectedFailure(fails) : send.op !== "check" && returns === undefined && !json && "success",
    orStatic && `or a refusal by the analysis${orStatic.includes("any") ? "" : ` with ${orStatic.join(" or ")}`}`,
    mayRefuse && "or any refusal",
    returns !== undefined && `the result ${showPattern(returns)}`,
    json && showExpectedJson(json),
    ...Object.entries(recorded).map(([event, values]) => `${event} records ${showPattern(values)}`),
    order && `the order ${order.join(", ")}`,
    ...logged.map((line) => `a log line with ${showPattern(line)}`),
    ...spans.map((span) => `a span with ${showPattern(span)}`),
    conceals && `no sign of ${quoted(conceals)}`,
  ].filter((line) => typeof line === "string");
}

function quoted(texts: readonly string[]): string {
  return texts.map((text) => JSON.stringify(text)).join(" and ");
}
