import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { counted } from "../../reporters/index.ts";
import type { Files } from "../protocol/index.ts";
import { spellProbes } from "../runtime/index.ts";
import { writing } from "../staged-file.ts";
import { type Case, type CaseStep, loadSuite, type Suite, selectCases } from "../suite/index.ts";
import { UsageError } from "../usage-error.ts";
import { describeCase } from "./describe.ts";
import { probes } from "./exported-probes.ts";
import type { SuiteOptions } from "./options.ts";

const PROBE_MODULE = "probes.mjs";
const REFERENCE_PROBES = `pkg:telo/local/js?path=./${PROBE_MODULE}#{probe}`;

export async function exportCases(dir: string, options: SuiteOptions & { probeUrl?: string }): Promise<number> {
  const { probeUrl = REFERENCE_PROBES } = options;
  if (!probeUrl.includes("{probe}")) throw new UsageError("--probe-url must hold {probe}");
  const suite = await loadSuite(options.cases);
  const cases = selectCases(suite, options);
  writing(dir, () => {
    if (existsSync(dir) && readdirSync(dir).length > 0) throw new Error("it is not empty");
    for (const subject of cases) {
      writeFiles(join(dir, subject.id), spellProbes(subject.files, probeUrl), options.probeUrl === undefined);
      writeFiles(join(dir, subject.id), expectations(subject, suite, probeUrl), false);
      mkdirSync(join(dir, subject.id, subject.cwd), { recursive: true });
    }
  });
  process.stdout.write(`Exported ${counted(cases.length, "case")} to ${dir}\n`);
  return 0;
}

function expectations(subject: Case, suite: Suite, probeUrl: string): Files {
  const spelled = (steps: readonly CaseStep[]): CaseStep[] =>
    steps.map((step) =>
      step.send.op === "reload"
        ? { ...step, send: { ...step.send, files: spellProbes(step.send.files, probeUrl) } }
        : step,
    );
  const { files, steps, without, print, features, ...rest } = subject;
  const data = {
    format: 1,
    ...rest,
    steps: spelled(steps),
    without: without && { ...without, steps: spelled(without.steps) },
  };
  return { "expected.txt": describeCase(subject, suite), "expected.json": `${JSON.stringify(data, null, 2)}\n` };
}

function writeFiles(folder: string, files: Files, withProbes: boolean): void {
  for (const [name, content] of Object.entries(files)) {
    const file = join(folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === "string" ? content : Buffer.from(content.base64, "base64"), { flag: "wx" });
    if (withProbes && typeof content === "string" && content.includes(`./${PROBE_MODULE}#`)) {
      writeFileSync(join(dirname(file), PROBE_MODULE), probeModule());
    }
  }
}

function probeModule(): string {
  const source = new URL(`./exported-probes${extname(import.meta.url)}`, import.meta.url);
  return `// The reference's probes, for \`telo-conform exec\`. Another runtime needs its own.
import { probes } from ${JSON.stringify(source)};
export const { ${Object.keys(probes).join(", ")} } = probes;
`;
}
