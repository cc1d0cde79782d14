import { Writable } from "node:stream";
import type { Files, Outcome, ProbeRecord, Request, Span, Step } from "../../protocol/index.ts";
import type { Kernel, Telo, Trace } from "./api.ts";
import { check } from "./check.ts";
import { isSlip, toErrorTree } from "./errors.ts";
import { inside } from "./folder.ts";
import type { Observer } from "./probes.ts";
import { skipAnalysis } from "./unanalysed.ts";
import { fromFrame, toFrame, toJsonText } from "./values.ts";

/** Where a request's files are. */
export interface Place extends Pick<Request, "env"> {
  folder: string;
  write(files: Files): void;
}

/** The steps of one request. What Telo refuses is an outcome, and whatever else goes wrong is thrown. */
export class Session implements Observer {
  readonly #telo: Telo;
  readonly #place: Place;
  readonly #faults: unknown[] = [];
  #kernel: Kernel | undefined;
  #records: ProbeRecord[] = [];
  #spans: Span[] = [];
  #lastSpan: unknown;
  #output = "";

  constructor(telo: Telo, place: Place) {
    this.#telo = telo;
    this.#place = place;
  }

  record(resource: string, event: string, value: unknown): void {
    // With no analysis, the kernel may create a resource whose name is missing or is no text.
    this.#records.push({ resource: String(resource), event, value: toFrame(this.#telo, value) });
  }

  fault(error: unknown): void {
    this.#faults.push(error);
  }

  async perform(step: Step): Promise<Outcome> {
    this.#records = [];
    this.#spans = [];
    this.#lastSpan = undefined;
    this.#output = "";
    const outcome = await this.#outcome(step);
    if (this.#faults.length > 0) throw this.#faults[0];
    if (outcome.skipped) return outcome;
    return { ...outcome, records: this.#records, spans: this.#spans, logs: this.#output.split("\n").filter(Boolean) };
  }

  async stop(): Promise<Outcome> {
    const kernel = this.#kernel;
    this.#kernel = undefined;
    return this.#attempt(async () => kernel?.teardown());
  }

  async #outcome(step: Step): Promise<Outcome> {
    const { folder, write } = this.#place;
    if (step.op === "check") return { diagnostics: await check(this.#telo, folder, inside(folder, step.file)) };
    if (step.op === "start") return this.#start(inside(folder, step.file), step.analyse ?? true);
    const kernel = this.#kernel;
    if (kernel === undefined) return { skipped: true };
    switch (step.op) {
      case "stop":
        return this.stop();
      case "targets":
        return this.#attempt(() => kernel.runTargets());
      case "invoke": {
        const inputs = fromFrame(this.#telo, step.inputs);
        return this.#call(() => kernel.invoke({ kind: "", name: step.name }, inputs), step.as);
      }
      case "provide":
        // The kernel has no public way to call `provide`, so the call is made as a controller would make it.
        return this.#call(async () => kernel.rootContext.getInstance(step.name).provide(), step.as);
      case "reload":
        write(step.files);
        return this.#call(async () => {
          const { reinitialized, removed, restartRequired } = await kernel.reconcile();
          return {
            reinitialized: [...reinitialized],
            removed: [...removed],
            restartRequired: Boolean(restartRequired),
          };
        });
    }
  }

  async #start(file: string, analyse: boolean): Promise<Outcome> {
    await this.stop();
    const { Kernel, LocalFileSource } = this.#telo.kernel;
    const output = new Writable({
      write: (chunk, _encoding, done): void => {
        this.#output += chunk;
        done();
      },
    });
    const sources = [new LocalFileSource()];
    const kernel = new Kernel({ sources, env: { ...this.#place.env }, argv: [], stdout: output, stderr: output });
    const wasSkipped = analyse ? undefined : skipAnalysis(kernel);
    kernel.setTracing(true);
    kernel.on("*", ({ payload }) => {
      try {
        this.#trace(payload);
      } catch (error) {
        this.fault(error);
      }
    });
    this.#kernel = kernel;
    const outcome = await this.#attempt(async () => {
      // A cache would let a start skip its analysis.
      await kernel.load(file, { cacheDir: null, writeCache: false });
      if (wasSkipped?.() === false)
        this.fault(new Error("this release of Telo analyses in a way that cannot be skipped"));
      await kernel.boot();
    });
    if (outcome.error) await this.stop();
    return outcome;
  }

  #trace(trace: Trace | undefined): void {
    // One failure may be announced by several events.
    if (trace?.phase !== "end" || trace.ref === undefined || trace.spanId === this.#lastSpan) return;
    this.#lastSpan = trace.spanId;
    const [inputs, outputs] = [trace.inputs, trace.outputs].map((payload) =>
      payload === undefined ? undefined : toFrame(this.#telo, payload),
    );
    this.#spans.push({ resource: trace.ref.name, inputs, outputs, code: trace.code });
  }

  /** Writing JSON is the kernel's work, which it may refuse. Making a frame is ours, so it is outside the attempt. */
  async #call(action: () => Promise<unknown>, as?: "json"): Promise<Outcome> {
    let result: unknown;
    const outcome = await this.#attempt(async () => {
      result = as ? toJsonText(this.#telo, await action()) : await action();
    });
    if (outcome.error) return outcome;
    return as ? { text: result as string } : { value: toFrame(this.#telo, result) };
  }

  async #attempt(action: () => Promise<unknown>): Promise<Outcome> {
    try {
      await action();
      return {};
    } catch (error) {
      if (isSlip(error)) throw error;
      return { error: toErrorTree(this.#telo, error) };
    }
  }
}
