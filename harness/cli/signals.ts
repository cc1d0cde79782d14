import { once } from "node:events";
import { Worker } from "node:worker_threads";

/** How long code that never waits may keep Ctrl-C from being answered. */
const GRACE_MS = 1000;

/** The stages that the two threads go through together. */
const [STARTING, WANTED, WATCHING, ANSWERED] = [0, 1, 2, 3];

/**
 * A listener is called only when the main thread is idle, but a script run with `breakOnSigint` is interrupted on any
 * thread. So this one sleeps in such a script, passes the signal on, and ends the process if nobody answers.
 */
const WATCHDOG = `
  const { parentPort, workerData: stage } = require("node:worker_threads");
  globalThis.watch = () => {
    Atomics.compareExchange(stage, 0, ${WANTED}, ${WATCHING});
    Atomics.notify(stage, 0);
    Atomics.wait(stage, 0, ${WATCHING});
  };
  Atomics.wait(stage, 0, ${STARTING});
  try {
    require("node:vm").runInThisContext("watch()", { breakOnSigint: true });
  } catch {
    parentPort.postMessage("SIGINT");
    if (Atomics.wait(stage, 0, ${WATCHING}, ${GRACE_MS}) === "timed-out") process.kill(process.pid, "SIGINT");
  }`;

/** Made early, since its thread takes a while to start. Until `first` is called, a signal ends the process at once. */
export class Signals {
  readonly #stage = new Int32Array(new SharedArrayBuffer(4));

  constructor() {
    new Worker(WATCHDOG, { eval: true, workerData: this.#stage, execArgv: [] })
      .on("message", (name) => process.emit(name, name))
      .unref();
  }

  /** The name of the first SIGINT or SIGTERM. A second ends the process. */
  async first(): Promise<string> {
    const listening = new AbortController();
    // The listeners come first, or they would take SIGINT from the watchdog.
    const signals = ["SIGINT", "SIGTERM"].map((name) => once(process, name, listening));
    this.#enter(WANTED);
    Atomics.wait(this.#stage, 0, WANTED, GRACE_MS);
    const [name] = await Promise.race(signals);
    this.#enter(ANSWERED);
    listening.abort();
    return name;
  }

  #enter(stage: number): void {
    Atomics.store(this.#stage, 0, stage);
    Atomics.notify(this.#stage, 0);
  }
}
