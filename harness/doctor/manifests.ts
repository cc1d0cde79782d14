import type { Files } from "../protocol/index.ts";
import { changedFiles } from "../suite/files.ts";
import { Tagged } from "../suite/yaml-source.ts";
import type { Fields, Setup } from "./written.ts";

const DECLARATIONS = ["kinds", "exported", "resources"] as const;
/** Text that YAML 1.1 and 1.2 both read as text, so that only the check on scalars tells them apart. */
const PLAIN = /^(?!(y|n|yes|no|on|off|true|false|null)$)[a-z$][\w.$-]*(:\w+)?$/i;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Tagged);
}

export function merged<Value>(base: Value, over: Value): Value {
  if (!isFields(base) || !isFields(over)) return over;
  const members = Object.entries(over).map(([key, member]) => [key, merged(base[key], member)]);
  return { ...base, ...Object.fromEntries(members) };
}

/** Of the shared declarations it takes only those that are named, since each may need a capability or a probe. */
export function setupOf(shared: Setup, own: Setup): Setup {
  const whole = merged(shared, own);
  const names = new Set<string>();
  const note = (value: unknown): void => {
    for (const name of JSON.stringify(value ?? null).match(/\w+/g) ?? []) names.add(name);
  };
  note([own, shared.application, shared.library]);
  for (const name of names) for (const group of DECLARATIONS) note(whole[group]?.[name]);
  const named = DECLARATIONS.map((group) => [
    group,
    Object.fromEntries(Object.entries(whole[group] ?? {}).filter(([name]) => names.has(name))),
  ]);
  return { ...whole, ...Object.fromEntries(named) };
}

/** An application, `telo.yaml`, and the library that it imports as `Lib`, which exports all that it declares. */
export function filesOf({ application, library, kinds = {}, exported = {}, resources = {}, files }: Setup): Files {
  const definitions = Object.entries(kinds).map(([name, kind]) => declared(name, definitionOf(kind)));
  const exports = Object.entries({ kinds: Object.keys(kinds), resources: Object.keys(exported) }).filter(
    ([, names]) => names.length > 0,
  );
  const hasLibrary = exports.length > 0;
  const imports = hasLibrary ? { imports: { Lib: "./lib.yaml" } } : {};
  const made: Files = {
    "telo.yaml": manifest([
      declared("App", merged<Fields>({ kind: "Telo.Application", ...imports }, application ?? {})),
      ...Object.entries(resources).map((entry) => declared(...entry)),
    ]),
  };
  if (hasLibrary) {
    made["lib.yaml"] = manifest([
      declared("Lib", merged<Fields>({ kind: "Telo.Library", exports: Object.fromEntries(exports) }, library ?? {})),
      ...definitions,
      ...Object.entries(exported).map((entry) => declared(...entry)),
    ]);
  }
  return { ...made, ...changedFiles({}, { files }, []) };
}

function definitionOf(written: Fields): Fields {
  if (written.kind !== undefined) return written;
  const { probe, fields, ...rest } = written;
  const controlled = probe ? { capability: "Telo.Invocable", controllers: [`probe:${probe}`] } : {};
  const schema = probe || fields ? { schema: { type: "object", properties: fields ?? {} } } : {};
  return merged<Fields>({ kind: "Telo.Definition", ...controlled, ...schema }, rest);
}

function declared(name: string, { kind, ...fields }: Fields): Fields {
  return { kind, metadata: { name }, ...fields };
}

/** In the style of the suite's own manifests: block at the top, and flow beneath. */
function manifest(documents: readonly Fields[]): string {
  return documents.map((document) => `${membersOf(document).join("\n")}\n`).join("---\n");
}

function membersOf(fields: Fields): string[] {
  return Object.entries(fields).map(([key, member]) => `${flow(key)}: ${flow(member)}`);
}

function flow(value: unknown): string {
  if (value instanceof Tagged) return `${value.tag} ${flow(value.value)}`;
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (isFields(value)) return `{ ${membersOf(value).join(", ")} }`;
  return typeof value === "string" && PLAIN.test(value) ? value : JSON.stringify(value);
}
