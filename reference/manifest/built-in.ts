import { freezeDeep } from "../values/index.ts";
import { Module } from "./module.ts";
import type { Parsers } from "./parsers.ts";
import type { Values } from "./reading.ts";
import { SourceFile } from "./source.ts";

/** The release of Telo whose documents the reference follows. */
export const TELO_VERSION = "0.121.0";

export const CAPABILITIES: readonly string[] = [
  "Invocable",
  "Runnable",
  "Service",
  "Provider",
  "Mount",
  "Sink",
  "Type",
  "Callable",
].map((name) => `Telo.${name}`);

const text = { type: "string" };
const flag = { type: "boolean" };
const map = { type: "object" };
const texts = { type: "array", items: text };
const compiled = { ...map, "x-telo-eval": "compile" };
const perCall = { "x-telo-eval": "runtime" };
const level = { enum: ["trace", "debug", "info", "warn", "error", "fatal"] };
const closed = (properties: Values, required: string[] = []): Values => ({
  ...map,
  additionalProperties: false,
  properties,
  required,
});
const mapOf = (values: Values): Values => ({ ...map, additionalProperties: values });
const slot = (kind: string[], use: string, inputs?: string): Values => ({ "x-telo-ref": { kind, use, inputs } });

const runSlot = slot(["Telo.Runnable", "Telo.Service"], "call");
const targets = {
  type: "array",
  items: {
    ...perCall,
    anyOf: [
      runSlot,
      closed({ ref: runSlot, when: flag }, ["ref"]),
      closed(
        {
          name: text,
          invoke: slot(["Telo.Executable"], "call", "/inputs"),
          inputs: map,
          when: flag,
          retry: map,
          timeout: {},
        },
        ["invoke"],
      ),
    ],
  },
};

const inputType = { enum: ["string", "integer", "number", "boolean", "object", "array"] };
const logging = { level, attributes: map, redact: closed({ paths: texts, censor: text, remove: flag }), sampling: map };
const packaging = Object.fromEntries(["files", "assets", "layers", "native", "sources"].map((key) => [key, {}]));
const moduleKeys = {
  ...packaging,
  include: texts,
  needs: map,
  lifecycle: { enum: ["isolated", "shared"] },
  requires: map,
  lang: { ...text, format: "language-tag" },
};

const parameter = closed({ name: text, schema: {}, description: text, optional: flag, nullable: flag }, [
  "name",
  "schema",
]);
const sink = { level, buffer: {}, on_full: text, flush_interval: {} };

const KINDS: Record<string, Values> = {
  Application: {
    schema: closed({
      ...moduleKeys,
      variables: mapOf({ ...map, properties: { type: inputType, env: text }, required: ["type"] }),
      secrets: mapOf({ ...map, properties: { type: inputType, env: text, arg: false }, required: ["type", "env"] }),
      ports: mapOf(
        closed({ env: text, arg: {}, protocol: { enum: ["tcp", "udp"] }, default: {}, description: text }, ["env"]),
      ),
      targets,
      logging: {
        ...closed({ ...logging, sinks: { type: "array", items: slot(["Telo.Sink"], "dependency") } }),
        ...compiled,
      },
      tracing: compiled,
    }),
  },
  Library: {
    schema: closed({
      ...moduleKeys,
      variables: mapOf(map),
      secrets: mapOf(map),
      exports: closed({ kinds: texts, resources: texts, code: {} }),
      resources: mapOf(closed({ kind: text, description: text }, ["kind"])),
    }),
  },
  Import: {
    schema: closed(
      {
        source: {},
        variables: compiled,
        secrets: compiled,
        resources: mapOf(slot([], "dependency")),
        needs: compiled,
        logging: { ...closed(logging), ...compiled },
        runtime: {},
        integrity: text,
      },
      ["source"],
    ),
  },
  Dispatch: {
    schema: closed({
      invoke: slot([], "call", "/inputs"),
      provide: slot([], "call", "/inputs"),
      run: runSlot,
      mount: slot(["Telo.Mount"], "dependency"),
      targets,
      inputs: perCall,
      result: perCall,
    }),
  },
  JsonSchema: {
    capability: "Telo.Type",
    schema: closed(
      {
        schema: {},
        extends: {},
        rules: { type: "array", items: closed({ condition: text, code: text, message: text }, ["condition", "code"]) },
      },
      ["schema"],
    ),
  },
  Function: {
    capability: "Telo.Callable",
    schema: closed(
      {
        params: { type: "array", items: parameter },
        returns: closed({ schema: {}, description: text, nullable: flag }, ["schema"]),
        body: { "x-telo-returns-from": "returns", "x-telo-context": { "x-telo-context-parameters-from": "params" } },
      },
      ["body"],
    ),
  },
  ConsoleSink: {
    capability: "Telo.Sink",
    schema: {
      ...closed({
        ...sink,
        destination: { enum: ["stderr", "stdout"] },
        encoding: { enum: ["auto", "pretty", "json", "otlp"] },
        color: {},
      }),
      ...compiled,
    },
  },
  FileSink: { capability: "Telo.Sink", schema: compiled },
  LogSink: { kind: "Telo.Abstract", extends: "Telo.Sink" },
  Executable: { kind: "Telo.Abstract" },
  PublicUrl: {
    kind: "Telo.NeedType",
    supply: "root",
    fields: {
      url: {
        "x-telo-type": {
          name: "Telo.Url",
          scheme: { enum: ["http", "https"] },
          path: { const: "/" },
          query: { not: {} },
          user: { not: {} },
          password: { not: {} },
        },
      },
    },
    required: ["url"],
    parameters: closed({ port: text, primary: flag, customDomains: flag }),
  },
  PublicHostPattern: {
    kind: "Telo.NeedType",
    supply: "root",
    fields: { pattern: { ...text, pattern: "^https?://\\*[A-Za-z0-9-]*(\\.[A-Za-z0-9-]+)+(:[0-9]{1,5})?$" } },
    required: ["pattern"],
    parameters: closed({ port: text }),
  },
};
const ABSTRACTS = CAPABILITIES.map((capability): [string, Values] => [
  capability.slice("Telo.".length),
  { kind: "Telo.Abstract", capability },
]);

const DOCUMENTS: readonly Values[] = freezeDeep([
  { kind: "Telo.Library", metadata: { name: "Telo" } },
  ...[...Object.entries(KINDS), ...ABSTRACTS].map(([name, keys]) => ({
    kind: "Telo.Definition",
    metadata: { name },
    ...keys,
  })),
]);

/** The module named `Telo`. */
export function builtInModule(parsers: Parsers): Module {
  const file = new SourceFile("Telo", "", () => freezeDeep({ documents: DOCUMENTS, untagged: [] }));
  return new Module({ file, includes: [], targets: new Map(), parsers });
}
