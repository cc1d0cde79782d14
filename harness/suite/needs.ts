import type { Capability, Files } from "../protocol/index.ts";
import type { CaseStep } from "./suite.ts";

type Signs = readonly (readonly [Capability, RegExp])[];

/** What one document of a manifest shows that it needs. */
const IN_MANIFESTS: Signs = [
  ["logs", /probe:Log\b|kit\/log\.yaml/],
  ["logs.otlp", /encoding:\s*"?otlp/],
  ["cel", /!cel\b|!interpolate\b|\$\{\{|\bcondition:/],
  [
    "cel.catalog",
    /(?<![.\w])(now|compact|merge|format|fixed|formatDuration|dateIn|isoIn|startOfMonth|addMonths)\(|\.joinPath\(/,
  ],
  ["interpolate", /!interpolate\b/],
  ["embeds", /!include-(text|bytes)\b/],
  ["module-path", /!module-path\b/],
  ["templates", /^kind: Telo\.Definition\b[\s\S]*^((invoke|provide|run|mount):\s*!ref|targets:)/m],
  ["steps", /probe:Steps\b|kit\/steps\.yaml|#\/\$defs\/Step\b/],
  ["steps.value", /\bsteps:[\s\S]*[-{]\s*name:\s*\w+(,\s*|\n +)value:/],
  ["scopes", /x-telo-scope\b|^with:/m],
  ["accessors", /x-telo-eval:\s*accessor/],
  ["shared-libraries", /lifecycle:\s*shared/],
  ["resource-inputs", /^kind: Telo\.Library\b[\s\S]*^resources:/m],
  ["rules", /x-telo-(resource|referrer)-rules/],
  ["zones", /x-telo-provides-zone/],
  ["requires", /^requires:/m],
  ["value-schema-from", /x-telo-value-schema-from/],
  ["sensitive", /x-telo-sensitive/],
  ["transport", /probe:Transport\b/],
  ["types.bytes", /Telo\.Bytes\b/],
  ["types.stream", /Telo\.Stream\b|probe:Stream\b/],
  ["types.ports", /Telo\.(Tcp|Udp)Port\b|^ports:/m],
  ["types.uint64", /Telo\.Uint64\b/],
  ["types.timestamp", /Telo\.Timestamp\b/],
  ["types.duration", /Telo\.Duration\b/],
  ["types.url", /Telo\.(Public)?Url\b/],
  ["types.host-path", /Telo\.HostPath\b/],
  ["functions", /Telo\.(Function|Callable)\b|probe:(Function|NoCreate|Foreign)\b|(?<![.\w])[A-Z]\w*\.\w+\(/],
  ["functions.native", /probe:(Function|NoCreate|Foreign)\b/],
  ["functions.foreign", /probe:Foreign\b/],
  ["needs", /\bneeds:|Telo\.Need|x-telo-need|probe:Need\b/],
  ["texts", /#\/\$defs\/(Text\w*|Message)\b|x-telo-text-/],
  ["texts.core", /probe:Text\b/],
];

/** What the JSON of a case's steps shows that it needs. */
const IN_STEPS: Signs = [
  ["effects", /\.teardown"/],
  ["types.bytes", /"\$telo":"bytes"/],
  ["types.uint64", /"\$telo":"uint"/],
  ["types.timestamp", /"\$telo":"google\.protobuf\.Timestamp"/],
  ["types.duration", /"\$telo":"google\.protobuf\.Duration"/],
  ["types.url", /"\$telo":"Telo\.Url"/],
];

/** Every text that a case writes, those of its reloads included. */
export function textsOf(files: Files, steps: readonly CaseStep[]): string[] {
  const sets = [files, ...steps.flatMap(({ send }) => (send.op === "reload" ? [send.files] : []))];
  return sets.flatMap((set) => Object.values(set)).filter((content) => typeof content === "string");
}

/** The capabilities that these files, and those that the steps reload, show. */
export function needsOfFiles(files: Files, steps: readonly CaseStep[]): Capability[] {
  const documents = textsOf(files, steps).flatMap((text) => text.replace(/^\s*#.*/gm, "").split(/^---/m));
  return documents.flatMap((document) => shownBy(IN_MANIFESTS, document));
}

export function derivedNeeds(files: Files, steps: readonly CaseStep[]): Capability[] {
  return [...needsOfFiles(files, steps), ...steps.flatMap(needsOfStep)];
}

function shownBy(signs: Signs, text: string): Capability[] {
  return signs.filter(([, sign]) => sign.test(text)).map(([capability]) => capability);
}

export function needsOfStep(step: CaseStep): Capability[] {
  const { send, expect } = step;
  const needs: Capability[] = [send.op === "check" ? "check" : "start", ...shownBy(IN_STEPS, JSON.stringify(step))];
  if (send.op === "start" && send.analyse === false) needs.push("start.unanalysed");
  if (send.op === "reload") needs.push("reload");
  if ("as" in send) needs.push("json");
  if (expect.logged) needs.push("logs");
  if (expect.spans) needs.push("spans");
  return needs;
}
