import { CommanderError } from "commander";
import { inert } from "../../reporters/text.ts";
import { UsageError } from "../usage-error.ts";
import { runProgram } from "./program.ts";
import { discardReports } from "./report-files.ts";

/** Status 1 means findings, so nothing that goes wrong here may end the process with it, or with 0. */
function broken(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const text = error instanceof UsageError ? error.message : `internal error: ${(error as Error)?.stack ?? error}`;
  process.stderr.write(`telo-conform: ${inert(text)}\n`);
  return 2;
}

process.exitCode = 2;
process.on("exit", (status) => status > 1 && discardReports(process.argv.slice(2)));
process.on("uncaughtException", (error) => process.exit(broken(error)));
// A reader such as `head` may leave early; the exit status stays that of the run.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || process.exit(2));
}

runProgram(process.argv)
  .catch(broken)
  .then(async (status) => {
    // Exiting ends whatever a controller or a runtime left behind, but would cut off output still bound for a pipe.
    await Promise.all(
      [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write("", flushed))),
    );
    process.exit(status);
  });
