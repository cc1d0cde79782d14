import { recordOf } from "../values/index.ts";
import { LOG_ENCODINGS, type LogRecord } from "./encodings.ts";
import { REDACTED, redactPath, Secrets } from "./redaction.ts";
import type { Scrubber } from "./scrubber.ts";

const SEVERITIES = { trace: 1, debug: 5, info: 9, warn: 13, error: 17, fatal: 21 } as const;
type LogLevel = keyof typeof SEVERITIES;
type Attributes = Readonly<Record<string, unknown>>;

export type Logger = Record<LogLevel, (message: string, attributes?: Attributes) => void> & {
  enabled(level: LogLevel | number): boolean;
  with(attributes: Attributes): Logger;
};

export interface Sink {
  readonly writer: { readonly isTTY?: boolean; write(text: string): unknown };
  readonly encoding?: unknown;
  readonly level?: unknown;
}

const severityOf = (level: unknown): number =>
  typeof level === "number" ? level : (SEVERITIES[level as LogLevel] ?? 0);

/** The logging of one module instance: its importer's settings, under its own. */
export class LogScope {
  readonly #sinks: readonly Sink[];
  readonly #module: string;
  readonly #aliases: readonly string[];
  readonly #threshold: number;
  readonly #attributes: Attributes;
  readonly #paths: readonly string[];
  readonly #censor: string;
  readonly #secrets: Secrets;
  /** What a command adds to the redaction that the spec asks for. A library has its importer's. */
  scrubber: Scrubber | undefined;

  constructor(sinks: readonly Sink[], module: string, settings: Attributes, outer?: LogScope, alias?: string) {
    const { paths, censor } = recordOf(settings.redact);
    this.#sinks = sinks;
    this.#module = module;
    this.#aliases = outer && alias ? [...outer.#aliases, alias] : [];
    this.#threshold = severityOf(settings.level ?? (outer ? outer.#threshold : "info"));
    this.#attributes = { ...(outer ? outer.#attributes : {}), ...recordOf(settings.attributes) };
    this.#paths = [...(outer ? outer.#paths : []), ...(Array.isArray(paths) ? paths.map(String) : [])];
    this.#censor = String(censor ?? (outer ? outer.#censor : REDACTED));
    this.#secrets = new Secrets(outer ? outer.#secrets : undefined);
    this.scrubber = outer?.scrubber;
  }

  child(module: string, alias: string, settings: Attributes): LogScope {
    return new LogScope(this.#sinks, module, settings, this, alias);
  }

  /** Keeps out of its lines every text within `sensitive`, and the credentials of each URL within `plain`. */
  conceal(sensitive: unknown, plain?: unknown): void {
    this.#secrets.add(sensitive, plain);
    this.scrubber?.add(sensitive, plain);
  }

  /** A value without what this module conceals. */
  redact(value: unknown): unknown {
    return this.#secrets.redact(value, this.#censor);
  }

  loggerFor(resource: LogRecord["resource"], bound: Attributes = {}): Logger {
    const at =
      (level: LogLevel) =>
      (message: string, attributes?: Attributes): void =>
        this.#write(level, String(message), resource, { ...bound, ...attributes });
    return {
      trace: at("trace"),
      debug: at("debug"),
      info: at("info"),
      warn: at("warn"),
      error: at("error"),
      fatal: at("fatal"),
      enabled: (level) => severityOf(level) >= this.#threshold,
      with: (attributes) => this.loggerFor(resource, { ...bound, ...attributes }),
    };
  }

  #write(level: LogLevel, said: string, resource: LogRecord["resource"], given: Attributes): void {
    const severity = SEVERITIES[level];
    if (severity < this.#threshold) return;
    const concealed = this.redact({ ...this.#attributes, ...given });
    const redacted = this.#paths.reduce((value, path) => redactPath(value, path, this.#censor), concealed);
    const attributes = recordOf(this.scrubber?.value(redacted, this.#censor) ?? redacted);
    const message = this.scrubber?.text(said, this.#censor) ?? said;
    const scope = this.#aliases.join(".");
    const record = { time: new Date(), level, severity, message, resource, module: this.#module, scope, attributes };
    for (const { writer, encoding, level: floor } of this.#sinks) {
      const encode = LOG_ENCODINGS[String(encoding)] ?? LOG_ENCODINGS[writer.isTTY ? "pretty" : "json"];
      if (severity >= severityOf(floor)) writer.write(`${encode?.(record)}\n`);
    }
  }
}
