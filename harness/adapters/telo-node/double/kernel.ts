// Stands in for `@telorun/kernel`.
import type { Writable } from "node:stream";
import * as reference from "../../../../reference/kernel/index.ts";
import type { Module } from "../../../../reference/manifest/index.ts";
import { collectModuleDocuments, StaticAnalyzer } from "./analyzer.ts";
import { files, importModule, loadModule } from "./files.ts";
import { toBranded, toReference } from "./values.ts";

interface Options {
  env: Record<string, string>;
  stdout: Writable;
  stderr: Writable;
}

const INIT_FAILED = "ERR_RESOURCE_INITIALIZATION_FAILED";
const engine = new reference.Kernel();

export class LocalFileSource {}
export const enableBigIntJson = (): void => {};
export const nodeHostVersions = (): { node: string } => ({ node: process.versions.node });

export class Kernel {
  readonly analyzer = new StaticAnalyzer();
  readonly rootContext = {
    getInstance: (name: string) => ({ provide: () => this.#running((application) => application.provide(name)) }),
  };
  readonly #options: Options;
  readonly #handlers: ((event: { payload: unknown }) => void)[] = [];
  #tracing = false;
  #spans = 0;
  #file = "";
  #loaded!: { entry: Module; cwd: string };
  #application: reference.Application | undefined;

  constructor(options: Options) {
    this.#options = options;
  }

  setTracing(enabled: boolean): void {
    this.#tracing = enabled;
  }

  on(_pattern: string, handler: (event: { payload: unknown }) => void): void {
    this.#handlers.push(handler);
  }

  async load(file: string): Promise<void> {
    this.#file = file;
    this.#loaded = { entry: await refusing(async () => this.#admit()), cwd: process.cwd() };
  }

  async boot(): Promise<void> {
    const { entry, cwd } = this.#loaded;
    const host = { ...this.#options, files, cwd, importModule, onSpan: (span: reference.Span) => this.#emit(span) };
    this.#application = await refusing(() => engine.start(entry, host, false));
  }

  async runTargets(): Promise<void> {
    await this.#running((application) => application.runTargets());
  }

  invoke({ name }: { kind: string; name: string }, inputs: unknown): Promise<unknown> {
    return this.#running((application) => application.invoke(name, toReference(inputs)));
  }

  reconcile(): Promise<unknown> {
    return this.#running(async (application) => reference.reload(application, this.#admit()));
  }

  async teardown(): Promise<void> {
    if (this.#application) await this.#running((application) => application.stop());
  }

  #admit(): Module {
    const entry = loadModule(this.#file);
    const options = { moduleDocuments: collectModuleDocuments({ entry }), hostVersions: nodeHostVersions() };
    const diagnostics = this.analyzer.analyzeErrors(entry, { ...options, skipValidation: false });
    engine.admit(entry, diagnostics.length > 0);
    return entry;
  }

  async #running(action: (application: reference.Application) => Promise<unknown>): Promise<unknown> {
    return toBranded(await refusing(() => action(this.#application as reference.Application)));
  }

  #emit({ resource, inputs, outputs, code }: reference.Span): void {
    const ended = { phase: "end", spanId: ++this.#spans, ref: { name: resource }, code };
    const payload = { ...ended, inputs: toBranded(inputs), outputs: toBranded(outputs) };
    if (this.#tracing) for (const handler of this.#handlers) handler({ payload });
  }
}

async function refusing<Result>(action: () => Promise<Result>): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    throw error instanceof TypeError ? error : asTeloError(reference.errorTree(error));
  }
}

function asTeloError({ code, message, data, causes }: reference.ErrorTree): Error {
  const beneath =
    code === INIT_FAILED ? { diagnostics: causes.map(asDiagnostic) } : { errors: causes.map(asTeloError) };
  return Object.assign(new Error(message), { code, data: toBranded(data), ...beneath });
}

/** Of a failed initialization Telo keeps the code. It drops the data, and writes the causes as text. */
function asDiagnostic({ code, message, causes }: reference.ErrorTree): object {
  if (code === INIT_FAILED) return { code, message, children: causes.map(asDiagnostic) };
  return { code, message, details: causes.map((cause) => cause.message).join("\n") };
}
