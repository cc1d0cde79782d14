// Runs the doctor on the reference with some probes broken.
import { expect, vi } from "vitest";
import { createReferenceAdapter } from "../../adapters/reference/index.ts";
import type * as Probes from "../../adapters/reference/probes.ts";
import { PROBE_NAMES } from "../../probes/index.ts";
import { inProcess } from "../../runtime/index.ts";
import type * as Attempts from "../attempt.ts";
import { diagnose } from "../index.ts";
import { type Patch, patchedProbes } from "./patched-probes.ts";

/** For each broken probe, the patched copy that it is taken from. */
type Broken = Record<string, typeof Probes.referenceProbes>;

interface Options {
  /** The capabilities that the runtime does not declare. */
  lacks?: readonly string[];
  /** What a check must hold to reach the broken code, or to see what it does. */
  touches?: RegExp;
}

const current = vi.hoisted((): { broken: Broken; touches: RegExp } => ({ broken: {}, touches: /./ }));

vi.mock("../../adapters/reference/probes.ts", async (original) => {
  const sound = await original<typeof Probes>();
  const referenceProbes: typeof Probes.referenceProbes = (record) => {
    const broken = Object.entries(current.broken).map(([name, probes]) => [name, probes(record)[name]]);
    return { ...sound.referenceProbes(record), ...Object.fromEntries(broken) };
  };
  return { ...sound, referenceProbes };
});

// What reaches no broken code has the outcome that it had before, which keeps the tables quick.
vi.mock("../protocol-checks.ts", () => ({ checkProtocol: async () => [] }));
vi.mock("../attempt.ts", async (original) => {
  const real = await original<typeof Attempts>();
  const known = new Map<object, { text: string; probes: string[]; outcome?: Promise<Attempts.Attempt> }>();
  const attempt: typeof real.attempt = (runtime, script, leniency) => {
    let entry = known.get(script);
    if (!entry) {
      const text = script.needs.includes("start") ? JSON.stringify(script) : "";
      entry = { text, probes: text.match(/(?<=probe:)\w+/g) ?? [] };
      known.set(script, entry);
    }
    if (entry.probes.some((name) => name in current.broken) && current.touches.test(entry.text))
      return real.attempt(runtime, script, leniency);
    entry.outcome ??= real.attempt(runtime, script, leniency);
    return entry.outcome;
  };
  return { ...real, attempt };
});

const reference = createReferenceAdapter();

export function breaking(names: readonly string[], ...patches: Patch[]): Broken {
  const probes = patchedProbes(patches);
  return Object.fromEntries(names.map((name) => [name, probes]));
}

export function examined(broken: Broken, { lacks = [], touches = /./ }: Options = {}): ReturnType<typeof diagnose> {
  Object.assign(current, { broken, touches });
  const hello = {
    ...reference.hello,
    capabilities: reference.hello.capabilities.filter((name) => !lacks.includes(name)),
  };
  return diagnose(async () => inProcess({ ...reference, hello }, { timeout: 10 }));
}

/** The probes that head a FAULT line or are given as its other possible cause, and those in the closing advice. */
export function named(text: string): { faults: string[]; advice: string[] } {
  const probesIn = (pattern: RegExp): string[] => {
    const words = String(text.match(pattern)).split(/\W+/);
    return PROBE_NAMES.filter((name) => words.includes(name));
  };
  return {
    faults: probesIn(/^ {2}FAULT[^:]+|\(in the .*\)$/gm),
    advice: probesIn(/^Mend this first[^:]+|^The other faults .*/gm),
  };
}

/** Expects the doctor to name the broken probes, and no other. Gives what it said. */
export async function expectNamed(broken: Broken, options?: Options): Promise<string> {
  const { healthy, text } = await examined(broken, options);
  const probes = PROBE_NAMES.filter((name) => name in broken);
  expect({ healthy, ...named(text) }, text).toEqual({ healthy: false, faults: probes, advice: probes });
  return text;
}
