import type { Figures } from "./measure.ts";
import type { Goal, Plan, Row } from "./row.ts";
import type { Sample } from "./workbench.ts";

export const HEADER = [
  "| Row | Work | Median | × `node -e 0` | Against | Its median | Ratio | Goal | Met |",
  "| --- | --- | ---: | ---: | --- | ---: | --- | --- | --- |",
];

function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

function sampleText({ milliseconds, peaks }: Sample): string {
  const [scale, unit] = milliseconds < 0.1 ? [1000, "µs"] : milliseconds < 1000 ? [1, "ms"] : [0.001, "s"];
  const time = `${figure(milliseconds * scale)} ${unit}`;
  return peaks ? `${time}, ${peaks.toReversed().map(Math.round).join(" + ")} MB` : time;
}

/** Our time over the other side's, and the same for each process's memory where both were measured. */
function ratios(ours: Sample, against: Sample): { time: number; memory?: number } {
  const growths = against.peaks?.map((peak, index) => (ours.peaks?.[index] as number) / peak);
  return { time: ours.milliseconds / against.milliseconds, memory: growths && Math.max(...growths) };
}

function ratioText(ours: Sample, against: Sample): string {
  const { time, memory } = ratios(ours, against);
  if (memory !== undefined) return `${figure(time)}× time, ${figure(memory)}× memory`;
  return time < 1 ? `${figure(1 / time)}× faster` : `${figure(time)}× slower`;
}

function goalText({ faster, growth, starts, megabytes }: Goal = {}): string {
  const limits = [
    faster && `${faster}× faster`,
    growth && `at most ${growth}×`,
    starts && `at most ${starts}× \`node -e 0\``,
    megabytes && `under ${megabytes} MB a process`,
  ];
  return limits.filter(Boolean).join(", ");
}

function verdict({ faster, growth, starts, megabytes }: Goal, { ours, against, start }: Figures): string {
  if (faster && !against) return "needs `--telo`";
  const { time, memory = 0 } = against ? ratios(ours, against) : { time: 0 };
  const missed =
    (faster && time * faster > 1) ||
    (growth && Math.max(time, memory) > growth) ||
    (starts && ours.milliseconds > starts * start) ||
    (megabytes && ours.peaks?.some((peak) => peak >= megabytes));
  return missed ? "**no**" : "yes";
}

function line(cells: readonly (string | undefined)[]): string {
  return `| ${cells.join(" | ")} |`;
}

export function measuredLine({ id, goal }: Row, plan: Plan, figures: Figures): string {
  const { ours, against, start } = figures;
  return line([
    id,
    plan.work,
    sampleText(ours),
    plan.partial ? "" : figure(ours.milliseconds / start),
    plan.against?.name,
    against && sampleText(against),
    against && ratioText(ours, against),
    goalText(goal),
    goal && verdict(goal, figures),
  ]);
}

export function unmeasuredLine({ id, goal }: Row, why: string): string {
  return line([id, "", "", "", "", "", "", goalText(goal), why]);
}

const BETWEEN_MARKERS = /(?<=<!-- bench:start -->)[\s\S]*(?=<!-- bench:end -->)/;

export function withTable(page: string, table: string): string {
  if (!BETWEEN_MARKERS.test(page)) throw new Error("the page has lost its bench:start and bench:end comments");
  return page.replace(BETWEEN_MARKERS, () => `\n\n${table}\n\n`);
}
