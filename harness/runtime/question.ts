import { capabilitiesOf, type Files, type Step } from "../protocol/index.ts";
import type { Case, CaseStep } from "../suite/index.ts";
import type { Question } from "./runtime.ts";

/** What a runtime is sent for a case: nothing of its id, clauses or expectations. */
export function questionOf({ files, env, cwd }: Case, steps: readonly CaseStep[]): Question {
  return ({ probeUrl }) => ({
    files: spellProbes(files, probeUrl),
    env,
    cwd,
    steps: steps
      .filter(({ omitted }) => !omitted)
      .map(({ send }): Step => (send.op === "reload" ? { ...send, files: spellProbes(send.files, probeUrl) } : send)),
  });
}

export function spellProbes(files: Files, probeUrl: string): Files {
  const spell = (_: string, name: string): string => probeUrl.replaceAll("{probe}", name);
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => [
      path,
      typeof content === "string" ? content.replace(/\bprobe:([A-Z]\w*)/g, spell) : content,
    ]),
  );
}

/** The least that a runtime can be asked. One that cannot answer this can answer nothing. */
export const emptyApplication: Question = ({ capabilities }) => ({
  files: { "telo.yaml": "kind: Telo.Application\nmetadata: { name: App, version: 1.0.0 }\n" },
  env: {},
  cwd: ".",
  steps: [{ op: capabilitiesOf(capabilities).has("start") ? "start" : "check", file: "telo.yaml" }],
});
