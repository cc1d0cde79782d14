import type { Answer } from "../protocol/index.ts";
import type { Case, CaseStep } from "../suite/index.ts";
import { BrokenRuntime, type Misdeed } from "./runtime.ts";

/** A runtime whose first cases all end in errors is given up on, whatever else it can answer. */
const HOPELESS_START = 50;
/** So is one that lets this many cases time out, and answers nothing like them in between. */
const MOST_TIMEOUTS = 10;

/** Decides when a runtime is no longer worth waiting for. */
export class Patience {
  errors = 0;
  /** The cases whose answers stand: one may be blamed later, for ruining its process. */
  readonly #answered = new Set<Case>();
  /** What each case that timed out had asked for. */
  #timeouts: string[][] = [];
  #end: BrokenRuntime | undefined;

  answered(subject: Case, steps: readonly CaseStep[], { outcomes }: Answer): void {
    this.#answered.add(subject);
    const done = opsOf(steps).filter((_, index) => !outcomes[index]?.skipped);
    const called = done.includes("invoke") || done.includes("provide");
    this.#timeouts = called ? [] : this.#timeouts.filter((asked) => !asked.every((op) => done.includes(op)));
  }

  blamed(subject: Case, steps: readonly CaseStep[], misdeed: Misdeed): void {
    this.#answered.delete(subject);
    if (++this.errors >= HOPELESS_START && this.#answered.size === 0) this.#end = answersNothing(misdeed);
    if (misdeed.kind === "timeout" && this.#timeouts.push(opsOf(steps)) >= MOST_TIMEOUTS) {
      const message = `${MOST_TIMEOUTS} cases timed out with no call answered between them, so the run was ended. The last was ${subject.id}; \`telo-conform doctor\` or a longer --timeout may help`;
      this.#end = new BrokenRuntime(message, misdeed.stderr);
    }
  }

  check(): void {
    if (this.#end) throw this.#end;
  }
}

function opsOf(steps: readonly CaseStep[]): string[] {
  return steps.filter(({ omitted }) => !omitted).map(({ send }) => send.op);
}

export function answersNothing({ kind, message, stderr }: Misdeed): BrokenRuntime {
  return new BrokenRuntime(
    `the runtime answers no case, so the run was ended; \`telo-conform doctor\` may help. The last error was ${kind}: ${message}`,
    stderr,
  );
}
