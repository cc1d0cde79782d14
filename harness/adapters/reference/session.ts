import { join, relative, resolve, sep } from "node:path";
import { type Checker, locate } from "../../../reference/checker/index.ts";
import {
  type Application,
  type ErrorTree,
  errorTree,
  type Host,
  type Kernel,
  reload,
} from "../../../reference/kernel/index.ts";
import { type Loader, type Module, memoryFiles } from "../../../reference/manifest/index.ts";
import { fromFrame, writePlainJson } from "../../../reference/values/index.ts";
import type * as Protocol from "../../protocol/index.ts";
import { frameOf, referenceProbes } from "./probes.ts";

/** Nothing is on disk: the files of every case are held in memory under this name. */
export const FOLDER = resolve("/case");
export const PROBE_MODULE = "probes.mjs";

/** What outlives a request. It holds no state of any application. */
export interface Reference {
  readonly loader: Loader;
  readonly checker: Checker;
  readonly kernel: Kernel;
}

function wireError({ code, message, data, causes }: ErrorTree): Protocol.ErrorTree {
  return { code: code ?? null, message, data: frameOf(data), causes: causes.map(wireError) };
}

/** One request's files and application, and what is observed during each of its steps. */
export class Session {
  readonly #reference: Reference;
  readonly #contents = new Map<string, string | Uint8Array>();
  readonly #host: Host;
  #observed: Pick<Protocol.Outcome, "records" | "logs" | "spans"> = {};
  #running?: { application: Application; file: string; analyse: boolean };

  constructor(reference: Reference, { files, env, cwd }: Protocol.Request) {
    const probes = referenceProbes((resource, event, value) => {
      this.#observed.records ??= [];
      this.#observed.records.push({ resource, event, value: frameOf(value) });
    });
    const write = (text: string): void => {
      this.#observed.logs ??= [];
      this.#observed.logs.push(text.trimEnd());
    };
    this.#reference = reference;
    this.#place(files);
    this.#host = {
      files: memoryFiles(this.#contents),
      env,
      cwd: join(FOLDER, cwd),
      stdout: { write },
      stderr: { write },
      importModule: async (path) => {
        if (path.endsWith(PROBE_MODULE)) return probes;
        throw Object.assign(new Error("a case's only controllers are the probes"), { code: "ERR_MODULE_NOT_FOUND" });
      },
      onSpan: ({ resource, inputs, outputs, code }) => {
        this.#observed.spans ??= [];
        this.#observed.spans.push({ resource, inputs: frameOf(inputs), outputs: frameOf(outputs), code });
      },
    };
  }

  async perform(step: Protocol.Step): Promise<Protocol.Outcome> {
    this.#observed = {};
    try {
      return { ...(await this.#outcome(step)), ...this.#observed };
    } catch (error) {
      return { error: wireError(errorTree(error)), ...this.#observed };
    }
  }

  async stop(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    await running?.application.stop();
  }

  async #outcome(step: Protocol.Step): Promise<Protocol.Outcome> {
    if (step.op === "check") {
      const located = this.#reference.checker.check(this.#load(step.file)).map(locate);
      return {
        diagnostics: located.map(({ lineText: _text, length: _length, ...one }) => ({
          ...one,
          file: relative(FOLDER, one.file).replaceAll(sep, "/"),
        })),
      };
    }
    if (step.op === "start") {
      await this.stop();
      const application = await this.#reference.kernel.start(this.#load(step.file), this.#host, step.analyse);
      this.#running = { application, file: step.file, analyse: step.analyse ?? true };
      return {};
    }
    if (this.#running === undefined) return { skipped: true };
    const { application, file, analyse } = this.#running;
    switch (step.op) {
      case "invoke":
      case "provide": {
        const result = await (step.op === "invoke"
          ? application.invoke(step.name, fromFrame(step.inputs))
          : application.provide(step.name));
        return step.as === "json" ? { text: writePlainJson(result ?? null) } : { value: frameOf(result) };
      }
      case "targets":
        await application.runTargets();
        return {};
      case "reload": {
        this.#place(step.files);
        const edited = this.#load(file);
        this.#reference.kernel.admit(edited, analyse);
        const { restartRequired, ...names } = await reload(application, edited);
        return { value: frameOf({ ...names, restartRequired: restartRequired !== undefined }) };
      }
      case "stop":
        await this.stop();
        return {};
    }
  }

  #place(files: Protocol.Files): void {
    for (const [name, content] of Object.entries(files)) {
      this.#contents.set(
        join(FOLDER, name),
        typeof content === "string" ? content : Buffer.from(content.base64, "base64"),
      );
    }
  }

  #load(file: string): Module {
    const module = this.#reference.loader.load(join(FOLDER, file), this.#host.files);
    if (module === undefined) throw new Error(`the request has no file named '${file}'`);
    return module;
  }
}
