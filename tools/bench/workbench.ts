import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { join as commandLine } from "shlex";
import { PACKAGE_ROOT } from "../../harness/package.ts";
import type { Files } from "./inputs/files.ts";

export interface Sample {
  milliseconds: number;
  /** The peak resident memory in MB of the largest process that the command started, if any, and then its own. */
  peaks?: number[];
}

export interface Ran extends Sample {
  stdout: string;
}

export interface RunOptions {
  cwd?: string;
  /** The exit status that shows the work done. */
  status?: number | number[];
  memory?: boolean;
  nodeFlags?: string[];
}

export const TELO_COMMAND = "cli/nodejs/bin/telo.mjs";
const TIMEOUT_MS = 300_000;
const MB_PER_KIB = 1024 / 1e6;

/** Runs the built command, and Telo's, on this Node and in a scratch folder. */
export class Workbench {
  readonly scratch: string;
  readonly command: string;
  readonly checkout: string | undefined;

  constructor(scratch: string, command: string, checkout?: string) {
    this.scratch = scratch;
    this.command = command;
    this.checkout = checkout;
  }

  folder(files: Files = {}): string {
    const folder = mkdtempSync(join(this.scratch, "input-"));
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return folder;
  }

  /** The `--runtime` option for one of the command's own runtimes. */
  runtime(...args: string[]): string[] {
    return ["--runtime", commandLine([process.execPath, this.command, ...args])];
  }

  ours(args: string[], options?: RunOptions): Ran {
    return this.node([this.command, ...args], options);
  }

  telo([verb, ...args]: [string, ...string[]], options?: RunOptions): Ran {
    return this.node([join(this.checkout as string, TELO_COMMAND), verb, "--no-cache-write", ...args], options);
  }

  /** Throws unless the process ends with the expected status. */
  node(args: string[], { cwd = this.scratch, status = 0, memory, nodeFlags = [] }: RunOptions = {}): Ran {
    const own = this.folder();
    const peaksFile = join(own, "peaks");
    const env = {
      ...process.env,
      NODE_OPTIONS: memory ? `--require ${JSON.stringify(join(PACKAGE_ROOT, "tools/bench/peak.cjs"))}` : undefined,
      NODE_COMPILE_CACHE: undefined,
      // Reading these certificates can triple a bare start, which would flatter every figure that is divided by one.
      NODE_EXTRA_CA_CERTS: undefined,
      GITHUB_STEP_SUMMARY: undefined,
      BENCH_PEAKS: peaksFile,
      TELO_CACHE_DIR: join(own, "cache"),
    };
    const started = performance.now();
    const ended = spawnSync(process.execPath, [...nodeFlags, ...args], {
      cwd,
      env,
      maxBuffer: Number.POSITIVE_INFINITY,
      timeout: TIMEOUT_MS,
    });
    const milliseconds = performance.now() - started;
    if (ended.error) throw ended.error;
    const stdout = ended.stdout.toString();
    if (![status].flat().includes(ended.status as number)) {
      const output = `${stdout.slice(-600)}${ended.stderr.toString().slice(-600)}`;
      throw new Error(`ended with ${ended.signal ?? `status ${ended.status}`}, not ${status}:\n${output}`);
    }
    if (!memory) return { milliseconds, stdout };
    const lines = readFileSync(peaksFile, "utf8").trim().split("\n");
    const peaks = lines.map((line) => Number(line) * MB_PER_KIB);
    const runtimes = peaks.length > 1 ? [Math.max(...peaks.slice(0, -1))] : [];
    return { milliseconds, stdout, peaks: [...runtimes, ...peaks.slice(-1)] };
  }
}
