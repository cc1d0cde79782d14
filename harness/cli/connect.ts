import { inert } from "../../reporters/index.ts";
import { parseCommand } from "../runtime/command-line.ts";
import { inProcess, type Runtime, type RuntimeOptions } from "../runtime/index.ts";
import type { Subprocess } from "../runtime/subprocess.ts";
import { UsageError } from "../usage-error.ts";
import type { Redactor } from "../verdict/index.ts";
import type { ConnectionOptions } from "./options.ts";
import { YOUNG_GENERATION } from "./v8-flags.ts";

/** The runtime that `--runtime` names, or else the reference, in a process of its own. */
export async function spawnRuntime(options: ConnectionOptions): Promise<Subprocess> {
  const { Subprocess } = await import("../runtime/subprocess.ts");
  const serve = {
    file: process.execPath,
    args: [YOUNG_GENERATION, ...process.execArgv, process.argv[1] as string, "serve"],
    env: {},
  };
  return Subprocess.start(
    options.runtime === undefined ? serve : parseCommand(options.runtime),
    runtimeOptions(options),
  );
}

export async function builtInRuntime(options: ConnectionOptions): Promise<Runtime> {
  const { createReferenceAdapter } = await import("../adapters/reference/index.ts");
  return inProcess(createReferenceAdapter(), runtimeOptions(options));
}

/** A broken run's message may quote the runtime's stderr or its command. */
export function redacting(redactor: Redactor): (error: unknown) => never {
  return (error) => {
    throw error instanceof UsageError ? new UsageError(redactor.text(error.message)) : error;
  };
}

function runtimeOptions({ timeout, trace }: ConnectionOptions): RuntimeOptions {
  return {
    timeout,
    trace: trace ? (direction, line) => process.stderr.write(`${direction} ${inert(line)}\n`) : undefined,
  };
}
