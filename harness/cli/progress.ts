/** A terminal's one line is rewritten this often. */
const TERMINAL_MS = 100;
/** A log gets a line after this long, and then at twice the interval, up to the longest. */
const FIRST_LOG_MS = 5_000;
const LONGEST_LOG_MS = 60_000;

/** Shows on stderr how far a run has come. It goes by the clock, so that a run which hangs is not silent. */
export function showProgress(isTerminal: boolean): { progress(done: number, total: number): void; stop(): void } {
  const started = Date.now();
  let count = "no case done yet";
  let timer: NodeJS.Timeout;
  const after = (milliseconds: number): void => {
    timer = setTimeout(() => {
      const seconds = Math.round((Date.now() - started) / 1000);
      process.stderr.write(isTerminal ? `\r\x1b[K${count}` : `telo-conform: ${count} after ${seconds} s\n`);
      after(isTerminal ? milliseconds : Math.min(2 * milliseconds, LONGEST_LOG_MS));
    }, milliseconds);
  };
  after(isTerminal ? TERMINAL_MS : FIRST_LOG_MS);
  return {
    progress(done, total): void {
      count = `${done}/${total} cases`;
    },
    stop(): void {
      clearTimeout(timer);
      if (isTerminal) process.stderr.write("\r\x1b[K");
    },
  };
}
