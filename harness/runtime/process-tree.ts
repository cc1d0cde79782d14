import { type ChildProcess, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { constants } from "node:os";

const READ_SYSCALL: Record<string, number> = { x64: 0, arm64: 63 };

const living = new Set<ProcessTree>();

/** A runtime with everything that it starts. None of it outlives this process. */
export class ProcessTree {
  /** The name of a variable that the runtime is given, and its descendants inherit. */
  readonly mark = `TELO_CONFORM_${randomUUID().replaceAll("-", "")}`;
  /** Whether to spawn the runtime detached, so that it leads a process group. Windows has none. */
  readonly isGroup = process.platform !== "win32";
  #leader: number | undefined;
  #hasExited = false;

  adopt(leader: Pick<ChildProcess, "pid" | "once">): void {
    this.#leader = leader.pid;
    if (leader.pid !== undefined) living.add(this);
    leader.once("exit", () => {
      this.#hasExited = true;
    });
  }

  kill(): void {
    if (!living.delete(this) || this.#leader === undefined) return;
    if (!this.isGroup) {
      // Once it has exited, its number may be another's.
      if (!this.#hasExited) spawnSync("taskkill", ["/pid", String(this.#leader), "/t", "/f"], { windowsHide: true });
      return;
    }
    for (const pid of [-this.#leader, this.#leader, ...this.#strays()]) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It has ended already.
      }
    }
  }

  /** Whether the tree is one thread, blocked on the socket that Node gave it as stdin. False if Linux cannot tell. */
  isWaitingForInput(): boolean {
    const task = `/proc/${this.#leader}/task`;
    const read = (name: string): string => readFileSync(`${task}/${this.#leader}/${name}`, "utf8");
    try {
      return (
        read("syscall").startsWith(`${READ_SYSCALL[process.arch]} 0x0 `) &&
        readlinkSync(`/proc/${this.#leader}/fd/0`).startsWith("socket:") &&
        readdirSync(task).length === 1 &&
        read("children") === "" &&
        this.#strays().every((pid) => pid === this.#leader)
      );
    } catch {
      return false;
    }
  }

  /** A descendant may leave the group. Linux can still tell it by its environment. */
  #strays(): number[] {
    if (process.platform !== "linux") return [];
    return readdirSync("/proc")
      .map(Number)
      .filter((pid) => {
        try {
          return pid > 0 && readFileSync(`/proc/${pid}/environ`).includes(this.mark);
        } catch {
          return false;
        }
      });
  }
}

process.on("exit", () => {
  for (const tree of living) tree.kill();
});
// A detached group does not get the terminal's Ctrl-C, and a signal's default action skips the exit handler.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
