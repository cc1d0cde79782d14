import type { Writable } from "node:stream";
import type { ControllerContext, Fields, Instance, MessageCore, StepEngine } from "../../probes/index.ts";

/**
 * The parts of Telo's packages that the adapter uses. They are loaded at run time, so their own types are not at hand.
 * A member is optional when some release lacks it, and `surface.ts` says which must come together.
 */
export interface Telo {
  kernel: {
    Kernel: new (options: { sources: unknown[]; env: Fields; argv: []; stdout: Writable; stderr: Writable }) => Kernel;
    LocalFileSource: new () => unknown;
    enableBigIntJson(): void;
    nodeHostVersions(): unknown;
  };
  analyzer: Partial<Presentation> & {
    TELO_SURFACE_VERSION: string;
    Loader: new (sources: unknown[]) => { loadGraph(file: string, options: Fields): Promise<Graph> };
    StaticAnalyzer: new () => { analyze(manifests: unknown, options: Fields): Finding[] };
    flattenForAnalyzer(graph: Graph): unknown;
    importResolutionDiagnostics(graph: Graph): Finding[];
    collectModuleDocuments?(graph: Graph): unknown;
    collectZoneModuleDocuments?(graph: Graph): unknown;
    analyzeLoadedGraph?(graph: Graph, options: Fields): Promise<{ diagnostics: Finding[] }>;
  };
  sdk: Omit<MessageCore, "textIdentity"> & {
    StepEngine: new (context: ControllerContext, owner: Fields) => StepEngine;
    Stream: new (source: AsyncIterable<unknown>) => unknown;
    createCancellationSource(): { context: unknown; cancel(): void };
    getRefIdentity(instance: Instance): { kind: string; name: string } | undefined;
    isCompiledValue(value: unknown): boolean;
    encodeTypedFrame(value: unknown): string;
    decodeTypedFrame(text: string): unknown;
    textIdentity(text: { message: unknown; context: string | null }): ReturnType<MessageCore["textIdentity"]>;
    writePlainJson?(value: unknown): string;
    isCelMap?(value: unknown): value is { entries: Map<unknown, { key: unknown; value: unknown }> };
    celMapFromEntries?(keysAndValues: unknown[]): unknown;
    VALUE_TYPES?: ReadonlyMap<string, unknown>;
  };
  /** Comes with Telo's command line, but not with its kernel. */
  ide?: Partial<Presentation>;
}

/** How `telo check` gathers and places its findings. These moved from ide-support to the analyzer. */
export interface Presentation {
  assembleGraphDiagnostics(graph: Graph, analysis: Finding[]): { diagnostics: Finding[] };
  findPositions(graph: Graph, data: unknown): { file: string } | undefined;
  resolveRange(finding: Finding, positions: object): { start: { line: number; character: number } };
}

export interface Kernel {
  load(file: string, options: { cacheDir: null; writeCache: false }): Promise<void>;
  boot(): Promise<void>;
  runTargets(): Promise<void>;
  invoke(target: { kind: string; name: string }, inputs: unknown): Promise<unknown>;
  reconcile(): Promise<{ reinitialized: string[]; removed: string[]; restartRequired?: string }>;
  teardown(): Promise<void>;
  setTracing(enabled: boolean): void;
  on(pattern: string, handler: (event: { payload?: Trace }) => void): void;
  /** Private, but only to TypeScript, as is `rootContext`. */
  analyzer: Record<string, ((manifests: unknown, options: Fields, ...rest: unknown[]) => unknown) | undefined>;
  rootContext: { getInstance(name: string): Required<Instance> };
}

export interface Trace {
  spanId: unknown;
  phase?: string;
  ref?: { name: string };
  inputs?: unknown;
  outputs?: unknown;
  code?: string;
}

export interface Graph {
  parseDiagnostics: Finding[];
  migrationDiagnostics: Finding[];
  versionDiagnostics: Finding[];
}

export interface Finding {
  code?: string | number;
  severity?: number;
  message: string;
  data?: { filePath?: string; path?: string; resource?: { kind: string; name: string } };
}
