import { once } from "node:events";
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { Outcome, Request } from "../../protocol/index.ts";
import type { Packages } from "./packages.ts";
import type { Surface } from "./surface.ts";

export interface Job extends Request {
  folder: string;
}

export type JobResult = ({ outcomes: Outcome[] } | { fault: string }) & { heapUsed: number };

const RETIRE_AT_HEAP_BYTES = 384 * 1024 * 1024;

/**
 * The thread that the kernel runs in. The kernel keeps memory from every analysis and replaces `process.env` for good,
 * so it gets a thread that can be thrown away, with none of the host's environment.
 */
export class KernelThread {
  /** False once the thread has ended or grown too large: the next request needs another. */
  usable = true;
  readonly #worker: Worker;
  readonly #ended: Promise<never>;

  private constructor({ files }: Packages) {
    const entry = new URL(`./worker${extname(import.meta.url)}`, import.meta.url);
    this.#worker = new Worker(entry, { workerData: files, env: {} });
    this.#ended = new Promise((_resolve, reject) => {
      const end = (error: unknown): void => {
        this.usable = false;
        reject(error);
      };
      this.#worker.on("error", end).on("exit", (status) => end(new Error(`the kernel exited with status ${status}`)));
    });
    // A thread that is retired ends with nobody waiting for it.
    this.#ended.catch(() => {});
  }

  static async start(packages: Packages): Promise<{ thread: KernelThread; surface: Surface }> {
    const thread = new KernelThread(packages);
    return { thread, surface: await thread.#nextMessage() };
  }

  async run(job: Job): Promise<Outcome[]> {
    this.#worker.postMessage(job);
    const result = await this.#nextMessage<JobResult>();
    if (result.heapUsed > RETIRE_AT_HEAP_BYTES) await this.#worker.terminate();
    if ("fault" in result) throw new Error(result.fault);
    return result.outcomes;
  }

  /** The thread keeps the process up only while it is awaited. */
  async #nextMessage<Message>(): Promise<Message> {
    this.#worker.ref();
    try {
      const [message] = await Promise.race([once(this.#worker, "message"), this.#ended]);
      return message;
    } finally {
      this.#worker.unref();
    }
  }
}
