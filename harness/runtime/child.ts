import { execa } from "execa";
import { excerpt, LineSplitter, MAX_LINE_BYTES } from "../protocol/index.ts";
import type { CommandLine } from "./command-line.ts";
import { ProcessTree } from "./process-tree.ts";
import { Misdeed, within } from "./runtime.ts";

const STDERR_BYTES = 16 * 1024;
const MAX_UNREAD_LINES = 4;
/** How long the pipes get to give up what a dead process wrote. */
const DRAIN_MS = 500;
const DEADLOCK_POLL_MS = 500;

/** One process of a runtime, as a source of lines. Whatever it writes, this holds a bounded amount. */
export class Child {
  readonly #tree = new ProcessTree();
  readonly #splitter = new LineSplitter();
  readonly #unread: string[] = [];
  readonly #process;
  readonly #drained: Promise<unknown>;
  #stderr = Buffer.alloc(0);
  #stoppedReading = false;
  /** Why no line will come after those that are unread. */
  #end: Misdeed | undefined;
  #wake = (): void => {};

  constructor({ file, args, env }: CommandLine) {
    const child = execa(file, args, {
      env: { ...env, [this.#tree.mark]: "1" },
      detached: this.#tree.isGroup,
      buffer: false,
      reject: false,
      encoding: "buffer",
    });
    this.#process = child;
    this.#tree.adopt(child);
    this.#drained = child.then(({ code, originalMessage }) => {
      if (child.pid !== undefined) return;
      this.#finish(
        new Misdeed(
          "crash",
          code === "ENOENT" ? `there is no command ${file}` : `it cannot be started: ${originalMessage}`,
        ),
      );
    });
    child.stdout.on("data", (chunk: Buffer) => this.#receive(chunk));
    child.stderr.on("data", (chunk: Buffer) => {
      this.#stderr = Buffer.concat([this.#stderr, chunk]).subarray(-STDERR_BYTES);
    });
    child.stdin.on("error", () => {
      this.#stoppedReading = true;
    });
    // Not "close": a grandchild may hold the pipes open for ever.
    child.on("exit", async (status, signal) => {
      this.#tree.kill();
      await within(DRAIN_MS, this.#drained);
      const how = signal ? `was killed by ${signal}` : `exited with status ${status}`;
      this.#finish(new Misdeed(status === 0 ? "exit" : "crash", `the process ${how}${this.#halfLine()}`));
    });
  }

  get hasUnread(): boolean {
    return this.#unread.length > 0;
  }

  /** Does not wait for the write: a runtime that has stopped reading would hold it up for ever. */
  send(line: string): void {
    this.#stderr = Buffer.alloc(0);
    this.#process.stdin.write(`${line}\n`);
  }

  /** The next line. Rejects with a `Misdeed` when none will come, or none has within `seconds`. */
  async next(seconds: number): Promise<string> {
    if (!this.hasUnread && !this.#end) {
      await within(
        seconds * 1000,
        new Promise<void>((resolve) => {
          this.#wake = resolve;
        }),
      );
    }
    const line = this.#unread.shift();
    if (line !== undefined) return line;
    if (this.#end) throw this.#end;
    const deaf =
      this.#stoppedReading || this.#process.stdin.writableLength > 0 ? ", and it has stopped reading stdin" : "";
    throw new Misdeed("timeout", `no line came within ${seconds} s${deaf}${this.#halfLine()}`);
  }

  /** As `next`, but gives up early on a process that waits for input, since none is sent before the first line. */
  async first(seconds: number): Promise<string> {
    let sightings = 0;
    const watch = setInterval(() => {
      sightings = this.#tree.isWaitingForInput() ? sightings + 1 : 0;
      // Between two sightings, whatever it had written has been read.
      if (sightings > 1) this.#finish(new Misdeed("timeout", `it is waiting for input${this.#halfLine()}`));
    }, DEADLOCK_POLL_MS);
    try {
      return await this.next(seconds);
    } finally {
      clearInterval(watch);
    }
  }

  closeStdin(): void {
    this.#process.stdin.end();
  }

  /** Ends the whole tree, and gives the tail of stderr. */
  async kill(): Promise<string> {
    this.#tree.kill();
    await within(DRAIN_MS, this.#drained);
    for (const stream of this.#process.stdio) stream?.destroy();
    const text = this.#stderr.toString();
    // The first word of a full tail is cut, and half a secret would escape redaction.
    return (this.#stderr.length < STDERR_BYTES ? text : text.replace(/^\S{0,4096}/, "…")).trim();
  }

  #receive(chunk: Buffer): void {
    if (this.#end) return;
    for (const line of this.#splitter.push(chunk)) {
      if (line === null || this.#unread.length >= MAX_UNREAD_LINES) {
        this.#finish(
          new Misdeed(
            "flood",
            line === null ? `a line on stdout is longer than ${MAX_LINE_BYTES} bytes` : "it floods stdout",
          ),
        );
        return;
      }
      this.#unread.push(line);
      this.#wake();
    }
  }

  #finish(end: Misdeed): void {
    this.#end ??= end;
    this.#wake();
  }

  #halfLine(): string {
    const rest = this.#splitter.takeRest();
    return rest && `, leaving half a line on stdout: ${excerpt(rest)}`;
  }
}
