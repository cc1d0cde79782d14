// What the installed release of Telo offers: the functions that the adapter cannot do without, and its capabilities.
import { PassThrough } from "node:stream";
import coerce from "semver/functions/coerce.js";
import { CAPABILITIES, type Capability } from "../../protocol/index.ts";
import type { Telo } from "./api.ts";
import { ANALYSES } from "./unanalysed.ts";

/** A function, as `owner.name`. The owner is a package, or a class whose instances have the method. */
type Name = `${string}.${string}`;
const of = (owner: string, ...members: string[]): Name[] => members.map((member): Name => `${owner}.${member}`);

const CLASSES = [...of("kernel", "Kernel", "LocalFileSource"), ...of("analyzer", "Loader", "StaticAnalyzer")];
const ALWAYS = [
  ...of("kernel", "enableBigIntJson", "nodeHostVersions"),
  ...of("Kernel", "load", "boot", "runTargets", "invoke", "teardown", "setTracing", "on"),
  ...of("Loader", "loadGraph"),
  ...of("sdk", "StepEngine", "Stream", "createCancellationSource", "getRefIdentity", "isCompiledValue"),
];
const PRESENTATION = ["assembleGraphDiagnostics", "findPositions", "resolveRange"];
const FRAMES = of("sdk", "encodeTypedFrame", "decodeTypedFrame");
const PLAIN: Name[] = [...FRAMES, "sdk.writePlainJson"];
const BRANDED_MAPS = of("sdk", "isCelMap", "celMapFromEntries");

/** The first release with texts, as the minor part of its version. */
const TEXTS = 121;

/** From which release Telo has some capabilities, and the functions or value types that show or serve them. */
const RELEASES: [minor: number, capabilities: Capability[], needs?: Name[]][] = [
  [0, ["check", "start", "json", "logs", "spans", "cel", "embeds", "steps", "steps.value", "scopes"]],
  [0, ["rules", "zones", "requires", "types.bytes", "types.stream", "types.ports"]],
  [82, ["effects"]],
  [83, ["templates", "shared-libraries", "resource-inputs"]],
  [84, ["sensitive"]],
  [86, ["reload"], ["Kernel.reconcile"]],
  [92, ["functions", "functions.native", "functions.foreign", "plain-encoding", "transport"], PLAIN],
  [92, ["types.uint64", "types.timestamp", "types.duration"], PLAIN],
  [96, ["scalars.inputs"]],
  [98, ["cel.catalog"]],
  [98, ["types.host-path", "module-path", "cwd"], ["VALUE_TYPES.Telo.HostPath"]],
  [100, ["throws-ceiling"], ["analyzer.codesOutsideCeiling"]],
  [101, ["interpolate"]],
  [107, ["value-schema-from"], ["analyzer.valueSchemaFromProblems"]],
  [112, ["accessors"], ["analyzer.accessorFields"]],
  [117, ["needs", "types.url"], [...PLAIN, "analyzer.resolveNeedTable"]],
  [TEXTS, ["texts"]],
  [TEXTS, ["texts.core"], of("sdk", "readMessage", "formatMessage", "textIdentity", "lookupLanguage")],
];

export interface Surface {
  version: string;
  capabilities: Capability[];
}

/** Throws, naming the functions, when the adapter could not drive this release. */
export function surfaceOf(telo: Telo): Surface {
  const version = telo.analyzer.TELO_SURFACE_VERSION;
  const release = coerce(version);
  if (release === null) throw new Error("it has no analyzer.TELO_SURFACE_VERSION");
  const reaches = (minor: number): boolean => release.major > 0 || release.minor >= minor;

  const owners: Record<string, object | undefined> = { ...telo };
  function has(name: Name): boolean {
    const [owner = "", ...member] = name.split(".");
    if (owner === "VALUE_TYPES") return telo.sdk.VALUE_TYPES?.has(member.join(".")) === true;
    return typeof Reflect.get(owners[owner] ?? {}, member.join(".")) === "function";
  }
  function demand(names: readonly Name[]): void {
    const missing = names.filter((name) => !has(name));
    if (missing.length > 0) throw new Error(`its surface is ${version}, but it has no ${missing.join(", ")}`);
  }

  demand(CLASSES);
  const output = new PassThrough();
  const kernel = new telo.kernel.Kernel({ sources: [], env: {}, argv: [], stdout: output, stderr: output });
  owners.Kernel = kernel;
  owners.KernelAnalyzer = kernel.analyzer;
  owners.Loader = new telo.analyzer.Loader([]);
  owners.StaticAnalyzer = new telo.analyzer.StaticAnalyzer();
  demand([...ALWAYS, ...forChecking(has)]);
  // Once values are branded, no older way to read, build or write one gives the right answer.
  if (BRANDED_MAPS.some(has)) demand([...BRANDED_MAPS, ...PLAIN]);
  // A runtime that does not declare texts is held to refusing them, so that capability cannot just be left out.
  if (reaches(TEXTS)) demand(["sdk.isTextRecord"]);

  const offered = RELEASES.flatMap(([minor, some, needs = []]) => (reaches(minor) && needs.every(has) ? some : []));
  if (of("KernelAnalyzer", ...ANALYSES).some(has)) offered.push("start.unanalysed");
  return { version, capabilities: CAPABILITIES.filter((capability) => offered.includes(capability)) };
}

/** What `check` will call, of the ways that it knows. */
function forChecking(has: (name: Name) => boolean): Name[] {
  const presentation = ["analyzer", "ide"].map((owner) => of(owner, ...PRESENTATION)).find((names) => names.some(has));
  if (has("analyzer.analyzeLoadedGraph")) return presentation ?? [];
  return [
    "analyzer.flattenForAnalyzer",
    "StaticAnalyzer.analyze",
    has("analyzer.collectZoneModuleDocuments")
      ? "analyzer.collectZoneModuleDocuments"
      : "analyzer.collectModuleDocuments",
    ...(presentation ?? ["analyzer.importResolutionDiagnostics" as const]),
  ];
}
