// `serve` puts thousands of small programs through the reference, which V8's defaults do not suit.

/** Node 24 lets the young generation grow to four times this, which was half of the process and made it no faster. */
export const YOUNG_GENERATION = "--max-semi-space-size=16";

export function tuneForServing(setFlag: (flag: string) => void): void {
  const { execve, execPath, execArgv, argv, platform } = process as typeof process & {
    execve?(file: string, args: string[], env: unknown): never;
  };
  // That flag is read only as Node starts. The releases that cannot start afresh in place have it as their default.
  if (platform !== "win32" && !execArgv.includes(YOUNG_GENERATION)) {
    execve?.(execPath, [execPath, YOUNG_GENERATION, ...execArgv, ...argv.slice(1)], process.env);
  }
  // Each case leaves its modules as garbage, which V8 would let pile up to four times what is alive.
  setFlag("--heap-growing-percent=30");
  // A run spreads its time thinly over all the code, so the best compiler costs more than it saves. Only Node 24 is sure
  // to have a cheaper one.
  setFlag(Number.parseInt(process.versions.node, 10) >= 24 ? "--no-turbofan" : "--no-turbo-inlining");
}
