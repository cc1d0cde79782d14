import { capabilitiesOf } from "../protocol/index.ts";
import type { Runtime } from "../runtime/index.ts";
import { type Attempt, attempt } from "./attempt.ts";
import { type Check, type Script, SIDES, type Side, WITNESSES, type Witness } from "./checks.ts";
import { type Finding, isFault } from "./finding.ts";

/** One side of one check. Without an attempt, it was not asked. */
interface Result extends Pick<Finding, "missing"> {
  check: Check;
  side: Side;
  /** Whether it applies to this runtime at all. */
  applies: boolean;
  isBlocked: boolean;
  attempt?: Attempt;
}

/** Asks each check after those that it rests on, so that a fault is reported once, and where it lies. */
export async function examine(runtime: Runtime, checks: readonly Check[]): Promise<Finding[]> {
  const examination = new Examination(runtime, checks);
  try {
    for (const check of checks) for (const side of SIDES) await examination.settle(check, side);
  } finally {
    await runtime.close();
  }
  return examination.findings();
}

class Examination {
  readonly #runtime: Runtime;
  readonly #checks: readonly Check[];
  readonly #byId: Map<string | undefined, Check>;
  readonly #results = { check: new Map<Check, Result>(), start: new Map<Check, Result>() };
  /** The one that last served comes first. */
  #witnesses = Object.keys(WITNESSES) as [Witness, Witness];
  /** For each witness, a check that failed with it and held with the other. */
  readonly #lapses = new Map<Witness, Finding>();

  constructor(runtime: Runtime, checks: readonly Check[]) {
    this.#runtime = runtime;
    this.#checks = checks;
    this.#byId = new Map(checks.map((check) => [check.written.id, check]));
  }

  async settle(check: Check, side: Side): Promise<Result> {
    const settled = this.#results[side].get(check);
    if (settled) return settled;
    const { after = [], without } = check.written;
    let isBlocked = false;
    for (const id of after) {
      const earlier = this.#byId.get(id);
      if (!earlier) throw new Error(`the doctor has no check "${id}"`);
      const result = await this.settle(earlier, side);
      isBlocked ||= result.isBlocked || hasFailed(result.attempt);
    }
    const declares = (name: string): boolean => capabilitiesOf(this.#runtime.hello.capabilities).has(name);
    const script = check.script(side, this.#witnesses[0]);
    const unused = check.usedWith?.some(declares) === false ? check.usedWith.slice(0, 1) : [];
    const missing = script && [side, ...unused, ...script.needs].find((name) => !declares(name));
    const applies = script !== undefined && !(without && declares(without));
    const result: Result = { check, side, applies, isBlocked, missing };
    if (applies && !isBlocked && !missing) result.attempt = await this.#ask(check, side);
    this.#results[side].set(check, result);
    return result;
  }

  /** A check that fails may be asked again with the other witness. If it then holds, the first was at fault. */
  async #ask(check: Check, side: Side): Promise<Attempt> {
    const [first, second] = this.#witnesses;
    const ask = (witness: Witness): Promise<Attempt> =>
      attempt(this.#runtime, check.script(side, witness) as Script, check.written);
    const asked = await ask(first);
    // Echo would also pass a probe that returns its own inputs, so it stands in only for a witness under suspicion.
    const isSuspect = check.witness === "alone" || check.written.or?.includes(first) || this.#lapses.has(first);
    if (!hasFailed(asked) || !check.witness || !isSuspect || side === "check") return asked;
    const again = await ask(second);
    if (hasFailed(again)) return asked;
    this.#witnesses = [second, first];
    const title = `It serves as ${second} does in the check "${check.topic}: ${check.written.title}"`;
    this.#lapses.set(first, { layer: "probes", topic: first, title, state: "fault", or: [], details: asked.details });
    return again;
  }

  findings(): Finding[] {
    const results = this.#checks
      .flatMap((check) => SIDES.map((side) => this.#results[side].get(check) as Result))
      .filter(({ applies }) => applies);
    const findings = results.map((result): Finding => {
      const { check, missing, attempt } = result;
      const { layer, topic, written } = check;
      const state = stateOf(result);
      const or = state === "fault" ? this.#otherSuspects(result, results) : [];
      return { layer, topic, title: written.title, state, missing, or, details: attempt?.details ?? [] };
    });
    const unexplained = [...this.#lapses.values()].filter(
      (lapse) => !findings.some((finding) => finding.topic === lapse.topic && isFault(finding)),
    );
    return [...findings, ...unexplained];
  }

  #otherSuspects({ check, side }: Result, results: readonly Result[]): string[] {
    const { title, or = [] } = check.written;
    if (side === "check") return or.filter((name) => name === "adapter" || name === "kernel");
    const doubted = check.witness && this.#lapses.size === this.#witnesses.length ? Object.keys(WITNESSES) : [];
    // What another probe can do with the same capabilities, nothing else on this runtime prevents.
    const needsOf = (one: Check): string => String(one.script(side, this.#witnesses[0])?.needs);
    const isPossible = results.some(
      (other) =>
        other.side === side &&
        other.check.written.title === title &&
        stateOf(other) === "ok" &&
        needsOf(other.check) === needsOf(check),
    );
    return [...(isPossible ? [] : or), ...doubted];
  }
}

function hasFailed(attempt: Attempt | undefined): boolean {
  return attempt !== undefined && attempt.details.length > 0;
}

function stateOf({ missing, isBlocked, attempt }: Result): Finding["state"] {
  if (missing) return "skipped";
  if (isBlocked) return "blocked";
  if (hasFailed(attempt)) return "fault";
  return attempt?.lacks ? "unsure" : "ok";
}
