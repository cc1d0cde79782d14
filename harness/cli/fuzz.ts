import { randomInt } from "node:crypto";
import { inert } from "../../reporters/index.ts";
import { type Group, runCampaign, SavedCases, type Tally } from "../fuzz/index.ts";
import { writing } from "../staged-file.ts";
import { UsageError } from "../usage-error.ts";
import { Redactor } from "../verdict/index.ts";
import { builtInRuntime, redacting, spawnRuntime } from "./connect.ts";
import type { ConnectionOptions } from "./options.ts";

interface FuzzOptions extends ConnectionOptions {
  seed?: number;
  runs: number;
  out: string;
}

/** A terminal's one line is rewritten this often. A log gets a line for each tenth of the runs. */
const PROGRESS_MS = 100;

export async function fuzz(options: FuzzOptions): Promise<number> {
  const { runs, out, seed = randomInt(1, 1e9) } = options;
  if (options.runtime === undefined)
    throw new UsageError("fuzz needs --runtime COMMAND, to compare with the reference");
  const redactor = new Redactor(process.env, options.runtime);
  const reference = await builtInRuntime({ ...options, trace: false });
  const saved = new SavedCases(out, seed);
  const show = progressPrinter(runs, process.stderr.isTTY && !options.trace);
  const progress = (tally: Tally): void => {
    writing(out, () => saved.update(tally.groups));
    show(tally);
  };
  const campaign = async (): Promise<Tally> => {
    const runtime = await spawnRuntime(options);
    print(
      `Fuzzing ${runtime.hello.name} ${runtime.hello.version} against the reference: --seed ${seed} --runs ${runs}`,
    );
    return runCampaign({ reference, runtime, seed, runs, progress }).finally(() => runtime.close());
  };
  const tally = await campaign().catch(redacting(redactor));

  const topics = Object.entries(tally.compared).map(([topic, count]) => `${count} ${topic}`);
  if (topics.length === 0) throw new UsageError("no generated program could be compared");
  for (const group of tally.groups) print(describe(group, saved.fileOf(group), redactor));
  const discarded = Object.values(tally.compared).reduce((rest, count) => rest - count, runs);
  if (discarded > 0) topics.push(`${discarded} discarded`);
  print(`\n${counted(runs, "run")} (${topics.join(", ")}): ${groupCount(tally)}.`);
  if (discarded > 0)
    print("A program is discarded when it needs a capability that was not declared, or is ill-formed.");
  if (tally.groups.size === 0) return 0;
  print("Each case expects the reference's answer: check it against the spec. To replay them:");
  print(`  telo-conform --runtime ${redactor.shellWord(options.runtime)} --cases ${redactor.shellWord(out)}`);
  return 1;
}

function print(text: string): void {
  process.stdout.write(`${inert(text)}\n`);
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function groupCount({ groups: { size } }: Tally): string {
  return size === 0 ? "no difference" : `${counted(size, "group")} of differences`;
}

function describe({ topic, traits, example, count }: Group, file: string, redactor: Redactor): string {
  const { action, expected, actual, stderr } = redactor.failure(example.failure, JSON.stringify(example.program));
  const details = { choices: traits.join(", "), step: action, expected, actual, stderr, saved: file };
  const lines = Object.entries(details).flatMap(([label, text]) =>
    text ? [`  ${label.padEnd(9)}${text.replaceAll("\n", `\n${" ".repeat(11)}`)}`] : [],
  );
  return [`\n${topic}: ${redactor.text(example.symptom)} (${counted(count, "run")})`, ...lines].join("\n");
}

function progressPrinter(runs: number, isTerminal: boolean): (tally: Tally) => void {
  let shown = 0;
  return (tally) => {
    const { done } = tally;
    const line = `${done}/${runs} runs, ${groupCount(tally)}`;
    if (!isTerminal) {
      if (done % Math.ceil(runs / 10) === 0) process.stderr.write(`${line}\n`);
    } else if (done === runs || Date.now() - shown >= PROGRESS_MS) {
      shown = Date.now();
      process.stderr.write(`\r\x1b[K${done === runs ? "" : line}`);
    }
  };
}
