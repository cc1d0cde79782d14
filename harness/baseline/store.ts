import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { realTarget, stage } from "../staged-file.ts";
import type { Suite } from "../suite/index.ts";
import { UsageError } from "../usage-error.ts";
import { type Baseline, emptyBaseline, formatBaseline, parseBaseline } from "./file.ts";
import { fromFormat1 } from "./format-1.ts";
import { checkSuite } from "./identity.ts";
import { Ratchet } from "./ratchet.ts";

/** Refuses a baseline that cannot be read, or that is another suite's. */
export function openBaseline(file: string, suite: Suite, mayBeAbsent: boolean): Ratchet {
  if (!existsSync(file)) {
    if (mayBeAbsent) return new Ratchet(emptyBaseline(), suite);
    throw new UsageError(`${file}: no such baseline; add --update-baseline to write it`);
  }
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw new UsageError(`${file}: cannot be read as UTF-8 text: ${(error as Error).message}`);
  }
  const baseline = parseBaseline(text, file, mayBeAbsent);
  checkSuite(baseline, file, suite);
  return new Ratchet(baseline.isFormat1 ? fromFormat1(baseline, suite) : baseline, suite);
}

export function writeBaseline(file: string, baseline: Baseline): void {
  stage(file, formatBaseline(baseline))();
}

/** Shards may update one file at once, so each reads and writes it in turn. A lock left by a crash soon goes stale. */
export async function whileLocked<Result>(file: string, update: () => Promise<Result>): Promise<Result> {
  const { lock } = (await import("proper-lockfile")).default;
  let release: () => Promise<void>;
  try {
    const target = realTarget(file);
    mkdirSync(dirname(target), { recursive: true });
    const retries = { retries: 600, factor: 1, minTimeout: 50, randomize: true };
    release = await lock(target, { realpath: false, retries });
  } catch (error) {
    throw new UsageError(`${file}: cannot be locked for an update: ${(error as Error).message}`);
  }
  return update().finally(release);
}
