import type { Figures } from "./measure.ts";
import type { Goal, Plan, Row } from "./row.ts";
import type { Sample } from "./workbench.ts";

export const HEADER = [
  "| Row | Work | Median | × `node -e 0` | Against | Its median | Ratio | Goal | Met |",
  "| --- | --- | ---: | ---: | --- | ---: | --- | --- | --- |",
];

/** The suite grows, so its goal is for this many cases. */
const PER_CASES = 3000;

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

function goalText({ faster, growth, starts, megabytes, milliseconds }: Goal = {}): string {
  const limits = [
    faster && `${faster}× faster`,
    growth && `at most ${growth}×`,
    starts && `at most ${starts}× \`node -e 0\``,
    milliseconds && `at most ${milliseconds} ms`,
    megabytes && `under ${megabytes} MB a process`,
  ];
  return limits.filter(Boolean).join(", ");
}

function verdict(goal: Goal, { ours, against }: Figures, inStarts: number): string {
  const { faster, growth, starts, megabytes, milliseconds } = goal;
  if (faster && !against) return "needs `--telo`";
  const { time, memory = 0 } = against ? ratios(ours, against) : { time: 0 };
  const missed =
    (faster && time * faster > 1) ||
    (growth && Math.max(time, memory) > growth) ||
    (starts && inStarts > starts) ||
    (milliseconds && ours.milliseconds > milliseconds) ||
    (megabytes && ours.peaks?.some((peak) => peak >= megabytes));
  return missed ? "**no**" : "yes";
}

function line(cells: readonly (string | undefined)[]): string {
  return `| ${cells.join(" | ")} |`;
}

export function measuredLine({ id, goal }: Row, plan: Plan, figures: Figures): string {
  const { ours, against, start } = figures;
  const inStarts = (ours.milliseconds / start) * (plan.cases ? PER_CASES / plan.cases : 1);
  return line([
    id,
    plan.work,
    sampleText(ours),
    plan.partial ? "" : `${figure(inStarts)}${plan.cases ? ` per ${figure(PER_CASES)} cases` : ""}`,
    plan.against?.name,
    against && sampleText(against),
    against && ratioText(ours, against),
    goalText(goal),
    goal && verdict(goal, figures, inStarts),
  ]);
}

export function unmeasuredLine({ id, goal }: Row, why: string): string {
  return line([id, "", "", "", "", "", "", goalText(goal), why]);
}

/** Replaces what stands between each `<!-- bench:NAME -->` of a page and the `<!-- bench:end -->` after it. */
export function withParts(page: string, parts: Readonly<Record<string, string>>): string {
  return Object.entries(parts).reduce((text, [name, part]) => {
    const between = new RegExp(`(?<=<!-- bench:${name} -->)[\\s\\S]*?(?=<!-- bench:end -->)`);
    if (!between.test(text)) throw new Error(`the page has lost its bench:${name} and bench:end comments`);
    return text.replace(between, () => `\n\n${part}\n\n`);
  }, page);
}
