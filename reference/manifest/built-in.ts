import { closedObject, TEXT } from "../schema/index.ts";
import { freezeDeep, type Values } from "../values/index.ts";
import { Module } from "./module.ts";
import type { Parsers } from "./parsers.ts";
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

const flag = { type: "boolean" };
const map = { type: "object" };
const texts = { type: "array", items: TEXT };
const compiled = { ...map, "x-telo-eval": "compile" };
const perCall = { "x-telo-eval": "runtime" };
const level = { enum: ["trace", "debug", "info", "warn", "error", "fatal"] };
const mapOf = (values: Values): Values => ({ ...map, additionalProperties: values });
const slot = (kind: string[], use: string, inputs?: string): Values => ({ "x-telo-ref": { kind, use, inputs } });

const runSlot = slot(["Telo.Runnable", "Telo.Service"], "call");
const targets = {
  type: "array",
  items: {
    ...perCall,
    anyOf: [
      runSlot,
      closedObject({ ref: runSlot, when: flag }, ["ref"]),
      closedObject(
        {
          name: TEXT,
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
const logging = {
  level,
  attributes: map,
  redact: closedObject({ paths: texts, censor: TEXT, remove: flag }),
  sampling: map,
};
const sinkSlot = slot(["Telo.Sink"], "dependency");
const sinks = { type: "array", items: { anyOf: [sinkSlot, closedObject({ sink: sinkSlot, when: flag }, ["sink"])] } };
const variableName = { ...TEXT, minLength: 1 };

const packaging = Object.fromEntries(["files", "assets", "layers", "native", "sources"].map((key) => [key, {}]));
const moduleKeys = {
  ...packaging,
  include: texts,
  needs: map,
  lifecycle: { enum: ["isolated", "shared"] },
  requires: map,
  lang: { ...TEXT, format: "language-tag" },
};

const parameter = closedObject({ name: TEXT, schema: {}, description: TEXT, optional: flag, nullable: flag }, [
  "name",
  "schema",
]);
const sink = { level, buffer: {}, on_full: TEXT, flush_interval: {} };

const KINDS: Record<string, Values> = {
  Application: {
    schema: closedObject({
      ...moduleKeys,
      variables: mapOf({ ...map, properties: { type: inputType, env: variableName }, required: ["type"] }),
      secrets: mapOf({ ...map, properties: { type: inputType, env: variableName }, required: ["type", "env"] }),
      ports: mapOf(
        closedObject(
          { env: variableName, arg: {}, protocol: { enum: ["tcp", "udp"] }, default: {}, description: TEXT },
          ["env"],
        ),
      ),
      targets,
      logging: {
        ...closedObject({ ...logging, sinks }),
        ...compiled,
      },
      tracing: compiled,
    }),
  },
  Library: {
    schema: closedObject({
      ...moduleKeys,
      variables: mapOf(map),
      secrets: mapOf(map),
      exports: closedObject({ kinds: texts, resources: texts, code: {}, browser: {} }),
      resources: mapOf(closedObject({ kind: TEXT, description: TEXT }, ["kind"])),
    }),
  },
  Import: {
    schema: closedObject(
      {
        source: {},
        variables: compiled,
        secrets: compiled,
        resources: mapOf(slot([], "dependency")),
        needs: compiled,
        logging: { ...closedObject(logging), ...compiled },
        runtime: { anyOf: [TEXT, texts] },
        integrity: TEXT,
      },
      ["source"],
    ),
  },
  Dispatch: {
    schema: closedObject({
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
    schema: closedObject(
      {
        schema: {},
        extends: {},
        rules: {
          type: "array",
          items: closedObject({ condition: TEXT, code: TEXT, message: TEXT }, ["condition", "code"]),
        },
      },
      ["schema"],
    ),
  },
  Function: {
    capability: "Telo.Callable",
    schema: closedObject(
      {
        params: { type: "array", items: parameter },
        returns: closedObject({ schema: {}, description: TEXT, nullable: flag }, ["schema"]),
        body: { "x-telo-returns-from": "returns", "x-telo-context": { "x-telo-context-parameters-from": "params" } },
      },
      ["body"],
    ),
  },
  ConsoleSink: {
    capability: "Telo.Sink",
    schema: {
      ...closedObject({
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
  TraceSink: { kind: "Telo.Abstract", extends: "Telo.Sink" },
  LogTraceSink: { extends: "Telo.TraceSink", schema: compiled },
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
    parameters: closedObject({ port: TEXT, primary: flag, customDomains: flag }),
  },
  DurableDirectory: {
    kind: "Telo.NeedType",
    fields: { path: { ...TEXT, "x-telo-type": "Telo.HostPath" } },
    required: ["path"],
    parameters: closedObject({ size: TEXT, access: { enum: ["single-writer", "shared"] } }),
  },
  PublicHostPattern: {
    kind: "Telo.NeedType",
    supply: "root",
    fields: { pattern: { ...TEXT, pattern: "^https?://\\*[A-Za-z0-9-]*(\\.[A-Za-z0-9-]+)+(:[0-9]{1,5})?$" } },
    required: ["pattern"],
    parameters: closedObject({ port: TEXT }),
  },
};
const DOCUMENTS: readonly Values[] = freezeDeep([
  { kind: "Telo.Library", metadata: { name: "Telo" } },
  ...Object.entries(KINDS).map(([name, keys]) => ({ kind: "Telo.Definition", metadata: { name }, ...keys })),
  ...CAPABILITIES.map((capability) => ({
    kind: "Telo.Abstract",
    metadata: { name: capability.replace("Telo.", "") },
    capability,
  })),
]);

/** The module named `Telo`. */
export function builtInModule(parsers: Parsers): Module {
  const file = new SourceFile("Telo", "", () => freezeDeep({ documents: DOCUMENTS, untagged: [] }));
  return new Module({ file, includes: [], targets: new Map(), parsers });
}
