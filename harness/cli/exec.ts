import { type Application, type ErrorTree, errorTree, Kernel } from "../../reference/kernel/index.ts";
import type { Scrubber } from "../../reference/logging/index.ts";
import type { Module } from "../../reference/manifest/index.ts";
import { type Json, messageOf, readFrame, TeloError, toPlain, writePlainJson } from "../../reference/values/index.ts";
import { inertLine } from "../../reporters/text.ts";
import { UsageError } from "../usage-error.ts";
import { Credentials } from "./credentials.ts";
import { processHost } from "./exec-host.ts";
import { Manifests } from "./manifests.ts";
import { Signals } from "./signals.ts";

interface ExecOptions {
  readonly invoke?: string;
  readonly inputs?: string;
  readonly provide?: string;
  readonly json?: boolean;
}

/** Runs an application on the reference: analyse, start, run the targets, make the one call, tear down. */
export async function exec(file: string, options: ExecOptions): Promise<number> {
  const call = readCall(options);
  const signals = new Signals();
  const entry = await new Manifests().load(file);
  const { scrubber } = new Credentials([entry]);

  const write = process.stdout.write.bind(process.stdout);
  const print = (line: string): Promise<unknown> => new Promise((flushed) => write(`${line}\n`, flushed));
  // Stdout is the answer alone, whatever a controller prints.
  if (options.json) process.stdout.write = process.stderr.write.bind(process.stderr);
  try {
    const result = writePlainJson(await runOnce(entry, call, signals, scrubber));
    if (options.json) await print(`{"ok":true,"result":${result}}`);
    else if (call) await print(inertLine(result));
    return 0;
  } catch (error) {
    if (options.json) await print(writePlainJson({ ok: false, error: plainError(printable(error, scrubber)) }));
    else complain(error, scrubber);
    return 1;
  }
}

interface Call {
  readonly name: string;
  make(application: Application): Promise<unknown>;
}

function readCall({ invoke, inputs, provide }: ExecOptions): Call | undefined {
  if (invoke !== undefined && provide !== undefined) throw new UsageError("give --invoke or --provide, not both");
  if (inputs !== undefined && invoke === undefined) throw new UsageError("--inputs goes with --invoke");
  if (provide !== undefined) return { name: provide, make: (application) => application.provide(provide) };
  if (invoke === undefined) return undefined;
  try {
    const value = readFrame(inputs ?? "{}");
    return { name: invoke, make: (application) => application.invoke(invoke, value) };
  } catch (error) {
    throw new UsageError(`--inputs is not a typed frame: ${messageOf(error)}`);
  }
}

async function runOnce(entry: Module, call: Call | undefined, signals: Signals, scrubber: Scrubber): Promise<Json> {
  const application = await unlessDerailed(new Kernel().start(entry, { ...processHost(), scrubber }));
  let result: Json;
  try {
    // Teardown may change what a controller returned, so it is copied first.
    result = toPlain(await unlessDerailed(work(application, call, signals)));
  } catch (error) {
    // The failure that ended the run is the one to report.
    await unlessDerailed(application.stop()).catch((later) => complain(later, scrubber));
    throw error;
  }
  await unlessDerailed(application.stop()).catch((error) => {
    throw call && error instanceof TeloError
      ? new TeloError(error.code, error.message, { result }, error.causes)
      : error;
  });
  const status = application.exitStatus;
  if (status === 0) return result;
  throw new TeloError("ERR_EXIT_REQUESTED", `a controller asked for the exit status ${status}`, { status, result });
}

/** With no call to make, an application runs while anything holds it open. A signal ends that, and cancels a call. */
async function work(application: Application, call: Call | undefined, signals: Signals): Promise<unknown> {
  // A misspelt name is refused before any target has had its effect.
  if (call) application.resource(call.name);
  const signalled = signals.first().then((signal) => {
    if (call) throw new TeloError("ERR_INVOKE_CANCELLED", `${signal} came before the call had ended`);
  });
  const done = application.runTargets().then(() => (call ? call.make(application) : untilReleased(application)));
  return Promise.race([done, signalled]);
}

async function untilReleased(application: Application): Promise<void> {
  const keepAlive = setInterval(() => {}, 60_000);
  await application.idle();
  clearInterval(keepAlive);
}

/** Fails when a controller throws outside any call, or leaves some work waiting on nothing. */
function unlessDerailed<Result>(pending: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stuck = new Error("a controller returned a promise that can never settle");
    process.removeAllListeners("uncaughtException").on("uncaughtException", reject);
    // Something must be scheduled, or the process would end without this event coming again.
    process.once("beforeExit", () => setImmediate(reject, stuck));
    pending.then(resolve, reject);
  });
}

/** An error with its data in the plain encoding, and with no secret in it. */
function printable(error: unknown, scrubber: Scrubber): ErrorTree {
  const scrub = ({ code, message, data, causes }: ErrorTree): ErrorTree => ({
    code: code && scrubber.text(code),
    message: scrubber.text(message),
    data: scrubber.value(plainData(data)),
    causes: causes.map(scrub),
  });
  return scrub(errorTree(error));
}

function complain(error: unknown, scrubber: Scrubber): void {
  process.stderr.write(describe(printable(error, scrubber)));
}

function plainError({ code, message, data, causes }: ErrorTree): unknown {
  return { code: code ?? null, message, data, causes: causes.map(plainError) };
}

/** Data that has no plain encoding must not hide the error that carries it. */
function plainData(data: unknown): unknown {
  try {
    return toPlain(data ?? null);
  } catch {
    return null;
  }
}

function describe({ code, message, causes }: ErrorTree, indent = ""): string {
  const line = `${indent}${inertLine(code === undefined ? message : `${code}: ${message}`)}\n`;
  return line + causes.map((cause) => describe(cause, `${indent}  `)).join("");
}
