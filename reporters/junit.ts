import XMLBuilder from "fast-xml-builder";
import { explainer, label, linesOf } from "./explain.ts";
import { findings, runtimeName } from "./findings.ts";
import { type CaseResult, gates, type Report } from "./report.ts";
import { inertLine } from "./text.ts";

type Element = Record<string, unknown>;

/** One suite per case file. A test fails exactly when it fails the gate. A report holds no time, and readers need a number. */
export function junit(report: Report): string {
  const explain = explainer(report);
  const { advice = [], causes } = findings(report);
  const causeOf = new Map(
    causes.flatMap(({ cases, summary }) => cases.map((id) => [id, linesOf([["cause", summary]])])),
  );
  const suites = new Map<string, Element[]>();
  const add = (suite: string, name: string, content: Element): void => {
    suites.set(suite, suites.get(suite) ?? []);
    suites.get(suite)?.push({ "@classname": suite, "@name": name, "@time": 0, ...content });
  };
  for (const result of report.cases) {
    const [, suite = "", name = ""] = /^(?:(.*)\/)?(.*)$/.exec(inertLine(result.id)) ?? [];
    const outcome = outcomeOf(result, () =>
      [inertLine(result.title), ...(causeOf.get(result.id) ?? []), ...explain(result)].concat(advice).join("\n"),
    );
    add(suite, name, { "@file": inertLine(result.file), ...outcome });
  }
  for (const problem of report.problems.map(inertLine)) {
    add("gate", problem, {
      failure: { "@type": "gate", "@message": problem, "#text": [problem].concat(advice).join("\n") },
    });
  }
  const testsuite = [...suites].map(([name, testcase]) => {
    return { "@name": name, ...totals(testcase), "@skipped": testcase.filter((each) => each.skipped).length, testcase };
  });
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    suppressBooleanAttributes: false,
    suppressEmptyNode: true,
    format: true,
  });
  const testsuites = {
    "@name": `telo-conform: ${runtimeName(report)}`,
    ...totals([...suites.values()].flat()),
    testsuite,
  };
  return builder.build({ "?xml": { "@version": "1.0", "@encoding": "UTF-8" }, testsuites });
}

function outcomeOf(result: CaseResult, details: () => string): Element {
  const cause = result.reason ?? result.failure?.actual.split("\n")[0];
  const message = inertLine(cause ? `${label(result)}: ${cause}` : label(result));
  if (!gates(result)) return result.status === "pass" ? {} : { skipped: { "@message": message } };
  return {
    [result.status === "error" ? "error" : "failure"]: {
      "@type": result.status,
      "@message": message,
      "#text": details(),
    },
  };
}

function totals(testcases: readonly Element[]): Element {
  const count = (key: string): number => testcases.filter((each) => key in each).length;
  return { "@tests": testcases.length, "@failures": count("failure"), "@errors": count("error"), "@time": 0 };
}
