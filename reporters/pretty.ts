import picocolors from "picocolors";
import { causesOf } from "./causes.ts";
import { checklist } from "./checklist.ts";
import { causeFacts, explainer, label, linesOf } from "./explain.ts";
import { advisories, type Finding, failedCases, findings, unlockText, withExamples } from "./findings.ts";
import { type CaseResult, isWholeSuite, type Report, type ReporterOptions } from "./report.ts";
import { counted, inert, inertLine } from "./text.ts";

/** With this few cases to show, each is shown whole: more of a selection, whose reader has asked for these very cases. */
const FEW = { ofSuite: 5, ofSelection: 25 };
/** Past this many lines, a cause gets only its heading. */
const MOST_LINES = { gating: 270, advisory: 50 };
const MOST_HEADINGS = 40;
const MOST_MANIFEST_LINES = 40;
const MOST_UNLOCKS = 8;

type Colors = ReturnType<typeof picocolors.createColors>;

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`), ""] : [];
}

export function pretty(report: Report, options: ReporterOptions): string {
  const colors = picocolors.createColors(options.color ?? false);
  const { bold, dim, green, red, yellow } = colors;
  const found = findings(report);
  const unlocks = found.unlocks.slice(0, MOST_UNLOCKS).flatMap((unlock) => {
    const { capability, smallest, docs } = unlock;
    return [
      `${bold(inertLine(capability))} unlocks ${unlockText(unlock)}`,
      dim(inertLine(`  ${docs}, and the case ${smallest}`)),
    ];
  });
  const later = found.unlocks.slice(MOST_UNLOCKS).map(({ capability }) => inertLine(capability));
  const items = (options.checklist ? checklist(report) : []).map(({ item, title, state, passed, total }) => {
    const paint = { met: green, broken: red, "partly met": yellow, "not run": yellow }[state];
    return `${String(item).padStart(2)}  ${paint(state.padEnd(10))}  ${title} ${dim(`(${passed}/${total})`)}`;
  });
  return [
    ...failures(report, found.causes, colors),
    ...section(bold("What to build next"), [...unlocks, ...(later.length > 0 ? [`Then: ${later.join(", ")}`] : [])]),
    ...section(bold("The contract's §6"), items),
    ...section(
      bold("Problems"),
      report.problems.map((problem) => `- ${inertLine(problem)}`),
    ),
    ...found.updated.flatMap(([heading, lines]) => section(bold(heading), lines)),
    ...found.notes,
    found.tally,
    (report.ok ? green : red)(`${report.ok ? "OK" : "FAILED"}: ${found.conclusion}`),
    ...(found.advice ? [found.advice] : []),
    "",
  ].join("\n");
}

function failures(report: Report, causes: readonly Finding[], colors: Colors): string[] {
  const { bold, red, yellow } = colors;
  const failed = failedCases(report.cases);
  // A baseline has accepted its advisories, so they are shown only to a reader who asks for little.
  const advised = report.baseline && report.cases.length > FEW.ofSelection ? [] : advisories(report);
  const few = isWholeSuite(report.selection) ? FEW.ofSuite : FEW.ofSelection;
  const explain = explainer(report);
  const whole = (result: CaseResult): string[] => {
    const paint = result.status === "fail" || result.status === "error" ? red : yellow;
    const lines = [`title    ${inertLine(result.title)}`, ...explain(result)];
    return section(`${paint(label(result))} ${bold(inertLine(result.id))}`, lines);
  };
  if (failed.length + advised.length <= few) return [...failed, ...advised].flatMap(whole);
  if (failed.length === 0) {
    const grouped = withExamples(causesOf(advised, report), advised);
    const most = isWholeSuite(report.selection) ? MOST_LINES.advisory : MOST_LINES.gating;
    return [bold("Advisories, which do not gate, by cause"), "", ...byCause(grouped, most, colors)];
  }
  const hint = advised.length > 0 ? ["To see the advisories, add --level should --level reading.", ""] : [];
  if (failed.length <= FEW.ofSuite) return [...failed.flatMap(whole), ...hint];
  const heading = bold(`${counted(failed.length, "case")}, by ${counted(causes.length, "cause")}`);
  return [heading, "", ...byCause(causes, MOST_LINES.gating, colors), ...hint];
}

function byCause(causes: readonly Finding[], mostLines: number, { bold, dim, red }: Colors): string[] {
  const heading = ({ cases, summary }: Finding): string => `${red(counted(cases.length, "case"))}: ${bold(summary)}`;
  const lines: string[] = [];
  let shown = 0;
  for (const cause of causes) {
    const details =
      shown > 0
        ? linesOf(causeFacts(cause, true), 2)
        : [...linesOf(causeFacts(cause, false), 8), ...manifestsOf(cause.example).map(dim)];
    if (shown > 0 && lines.length + details.length + Math.min(causes.length - shown, MOST_HEADINGS) > mostLines) break;
    lines.push(...section(heading(cause), details));
    shown++;
  }
  const rest = causes
    .slice(shown, shown + MOST_HEADINGS)
    .map((cause) => `${heading(cause)} ${dim(`(${inertLine(cause.smallest)})`)}`);
  const unlisted = causes.length - shown - rest.length;
  if (unlisted > 0) rest.push(`The JSON report has ${counted(unlisted, "more cause")}.`);
  return rest.length > 0 ? [...lines, ...rest, ""] : lines;
}

function manifestsOf({ id, files = {} }: CaseResult): string[] {
  const own = Object.entries(files).filter(([name, text]) => typeof text === "string" && !name.startsWith("kit/"));
  const lines = own.flatMap(([name, text]) => [
    `file     ${inertLine(name)}`,
    ...inert(String(text))
      .trimEnd()
      .split("\n")
      .map((line) => `|        ${line}`),
  ]);
  return lines.length > MOST_MANIFEST_LINES ? [`files    telo-conform show ${inertLine(id)}`] : lines;
}
