// Which capabilities a case needs, as far as its manifests and steps show.
import type { Capability, Files } from "../protocol/index.ts";
import { featuresOf } from "./features.ts";
import { textsOf } from "./files.ts";
import type { CaseStep } from "./suite.ts";

type Signs = readonly (readonly [Capability, RegExp])[];

/** The features that show each, as `features.ts` spells them. */
const IN_FEATURES: Signs = [
  ["logs", /^probe:Log$/],
  ["logs.otlp", /^encoding: otlp$/],
  ["cel", /^(!cel|!interpolate|\$\{\{|condition|probe:Catch)$/],
  ["cel.catalog", /^(now|compact|merge|format|fixed|formatDuration|dateIn|isoIn|startOfMonth|addMonths|joinPath)\(\)$/],
  ["interpolate", /^!interpolate$/],
  ["embeds", /^!include-(text|bytes)$/],
  ["module-path", /^!module-path$/],
  ["templates", /^a template$/],
  ["steps", /^probe:Steps$|\$defs\/Step$/],
  ["steps.value", /^a value step$/],
  ["scopes", /^(x-telo-scope|with)$/],
  ["accessors", /^x-telo-eval: accessor$/],
  ["shared-libraries", /^lifecycle: shared$/],
  ["resource-inputs", /^a library's resources$/],
  ["rules", /^x-telo-(resource|referrer)-rules$/],
  ["zones", /^x-telo-provides-zone$/],
  ["requires", /^requires$/],
  ["value-schema-from", /^x-telo-value-schema-from$/],
  ["sensitive", /^x-telo-sensitive$/],
  ["transport", /^probe:Transport$/],
  ["types.bytes", /^Telo\.Bytes$/],
  ["types.stream", /^(Telo\.|probe:)Stream$/],
  ["types.ports", /^(Telo\.(Tcp|Udp)Port|an application's ports)$/],
  ["types.uint64", /^Telo\.Uint64$/],
  ["types.timestamp", /^Telo\.Timestamp$/],
  ["types.duration", /^Telo\.Duration$/],
  ["types.url", /^Telo\.(Public)?Url$/],
  ["types.host-path", /^Telo\.HostPath$/],
  ["functions", /^(Telo\.(Function|Callable)|probe:(Function|NoCreate|Foreign)|a module call)$/],
  ["functions.native", /^probe:(Function|NoCreate|Foreign)$/],
  ["functions.foreign", /^probe:Foreign$/],
  ["needs", /^(needs|Telo\.NeedType|probe:Need)$/],
  ["texts", /\$defs\/(Text\w*|Message)$|^x-telo-text-/],
  ["texts.core", /^probe:Text$/],
  ["init", /^a failing init$/],
  ["slots", /^(a reference slot|probe:(Hold|HoldProvider|Catch))$/],
  ["providers", /^capability: Telo\.Provider$/],
  ["runnables", /^capability: Telo\.(Runnable|Service|Mount)$/],
  ["shapes", /^a named shape$/],
  ["extends", /^(extends|Telo\.Abstract)$/],
  ["variables", /^(variables|secrets)$/],
  ["partials", /^include$/],
  ["re-exports", /^a re-export$/],
  ["errors.data", /^an error's data$/],
];

/** What the JSON of a case's steps shows that it needs. */
const IN_STEPS: Signs = [
  ["effects", /\.teardown"/],
  ["init", /\.init"/],
  ["providers", /"op":"provide"/],
  ["beyond-json", /"\$telo":"double","value":"(NaN|-?Infinity)"|"\$telo":"map","value":\[\[(?!")/],
  ["types.bytes", /"\$telo":"bytes"/],
  ["types.uint64", /"\$telo":"uint"/],
  ["types.timestamp", /"\$telo":"google\.protobuf\.Timestamp"/],
  ["types.duration", /"\$telo":"google\.protobuf\.Duration"/],
  ["types.url", /"\$telo":"Telo\.Url"/],
];

/** With repeats, and in no order. */
export function derivedNeeds(files: Files, steps: readonly CaseStep[]): Capability[] {
  return [...needsOfFeatures(featuresOf(textsOf(files, steps))), ...steps.flatMap(needsOfStep)];
}

export function needsOfFeatures(features: readonly string[]): Capability[] {
  return features.flatMap((feature) => shownBy(IN_FEATURES, feature));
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
