import { join } from "node:path";
import { PACKAGE_ROOT } from "../package.ts";
import { attemptAll } from "../runtime/index.ts";
import type { Subprocess } from "../runtime/subprocess.ts";
import { loadSuite } from "../suite/index.ts";
import { declaresNothing } from "../verdict/index.ts";
import { type Finding, LAYERS } from "./finding.ts";
import { checkProtocol } from "./protocol-checks.ts";

const HEADINGS: Record<Finding["layer"], string> = {
  protocol: "Adapter: the protocol (docs/protocol.md)",
  kernel: "Kernel: the least that every case relies on",
  adapter: "Adapter: what it passes in and reports (docs/protocol.md)",
  probes: "Probes (docs/probes.md)",
};

/** Examines a runtime layer by layer, with cases that no rule of the spec's four documents decides. */
export async function diagnose(open: () => Promise<Subprocess>): Promise<{ healthy: boolean; text: string }> {
  const runtime = await open();
  const { name, version, capabilities } = runtime.hello;
  const findings = await checkProtocol(runtime);
  if (!findings.some(isFault) && !declaresNothing(capabilities)) findings.push(...(await checkBehaviour(open)));

  const first = LAYERS.flatMap((layer) => findings.filter((finding) => finding.layer === layer)).find(isFault);
  const shown = LAYERS.slice(0, first ? LAYERS.indexOf(first.layer) + 1 : undefined);
  const sections = shown.flatMap((layer) => {
    const lines = findings.filter((finding) => finding.layer === layer).flatMap(linesOf);
    return lines.length > 0 ? [HEADINGS[layer], ...lines, ""] : [];
  });
  const culprit = first && (first.layer === "protocol" ? "adapter" : first.layer);
  const healthy = declaresNothing(capabilities)
    ? "The adapter speaks the protocol. It declares neither `check` nor `start`, so no case can run yet."
    : "The adapter and the probes are sound: a case that fails points at the kernel.";
  const advice = first ? `Mend this first, in the ${culprit}: ${first.title}.` : healthy;
  const declared = `Runtime ${name} ${version}, with ${capabilities.join(", ") || "no capability"}`;
  return { healthy: !first, text: [declared, "", ...sections, advice, ""].join("\n") };
}

async function checkBehaviour(open: () => Promise<Subprocess>): Promise<Finding[]> {
  const suite = await loadSuite(join(PACKAGE_ROOT, "harness/doctor/cases"));
  const { attempts } = await attemptAll({ suite, cases: suite.cases, open, jobs: 1, strict: false, persevere: true });
  return suite.cases.map((subject) => {
    const { failures: [failure] = [], missing = [], exempt } = attempts.get(subject) ?? {};
    const layer = subject.clauses.join().replace("doctor.", "") as Finding["layer"];
    const { title } = subject;
    if (!failure && missing.length > 0)
      return { layer, title: `${title} (not declared: ${missing.join(", ")})`, state: "skipped", details: [] };
    if (!failure) return { layer, title, state: exempt ? "skipped" : "ok", details: [] };
    const { action, expected, actual, stderr } = failure;
    const details = Object.entries({ step: action, expected, actual, stderr }).flatMap(
      ([name, text]) =>
        text
          ?.split("\n")
          .slice(0, 10)
          .map((line) => `${name}: ${line}`) ?? [],
    );
    return { layer, title, state: "fault", details };
  });
}

function isFault({ state }: Finding): boolean {
  return state === "fault";
}

function linesOf({ state, title, details }: Finding): string[] {
  return [
    `  ${(state === "fault" ? "FAULT" : state).padEnd(8)}${title}`,
    ...details.map((line) => `            ${line}`),
  ];
}
