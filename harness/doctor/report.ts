import { EVERY_CAPABILITY, type Hello } from "../protocol/index.ts";
import { declaresNothing } from "../verdict/index.ts";
import { type Finding, isFault, LAYERS, type Layer } from "./finding.ts";

const HEADINGS: Record<Layer, string> = {
  protocol: "Adapter: the protocol (docs/protocol.md)",
  language: "Kernel: the base language (docs/language.md)",
  adapter: "Adapter: what it passes in and reports (docs/protocol.md)",
  probes: "Probes (docs/probes.md)",
};
/** Of one topic. More are likely to have the same cause. */
const MOST_DETAILED = 2;
const WIDTH = 120;

/** One check that failed, for one topic or for several that share it. */
interface Fault extends Pick<Finding, "layer" | "title" | "or" | "details"> {
  topics: string[];
}

export function report({ name, version, capabilities }: Hello, findings: readonly Finding[]): string {
  const ofLayer = (layer: Layer): Finding[] => findings.filter((finding) => finding.layer === layer);
  const faults = LAYERS.flatMap((layer) => faultsOf(ofLayer(layer)));
  const verdict = faults.length > 0 ? advice(faults) : [assurance(capabilities, findings)];
  return [
    ...wrapped(`Runtime ${name} ${version}, with ${capabilities.join(", ") || "no capability"}`),
    "",
    ...LAYERS.flatMap((layer) => section(HEADINGS[layer], ofLayer(layer))),
    ...verdict,
    ...[...untested(findings), ...doubts(findings)].flatMap(wrapped),
    "",
  ].join("\n");
}

function section(heading: string, findings: readonly Finding[]): string[] {
  const sound = [...grouped(findings, ({ topic }) => topic)].filter(
    ([, own]) => own.some(({ state }) => state === "ok") && !own.some((one) => isFault(one) || one.state === "blocked"),
  );
  const faults = [...grouped(faultsOf(findings), ({ topics }) => topics.join()).values()];
  const lines = [
    ...sound.map(([topic]) => `  ok      ${topic}`),
    ...faults.flatMap((own) => own.flatMap((fault, index) => faultLines(fault, index < MOST_DETAILED))),
  ];
  return lines.length > 0 ? [heading, ...lines, ""] : [];
}

function faultsOf(findings: readonly Finding[]): Fault[] {
  return [...grouped(findings.filter(isFault), ({ title }) => title).values()].map((alike) => ({
    ...alike[0],
    topics: unique(alike.map(({ topic }) => topic)),
    or: unique(alike.flatMap(({ or }) => or)),
  }));
}

function faultLines(fault: Fault, inDetail: boolean): string[] {
  const doubt = alternativesOf(fault).length > 0 ? ` (in ${culprits(fault)})` : "";
  return [`  FAULT   ${named(fault)}${doubt}`, ...(inDetail ? fault.details : []).map((line) => `            ${line}`)];
}

function named({ topics, title }: Fault): string {
  return topics.includes(title) ? title : `${topics.join(", ")}: ${title}`;
}

function advice([first, ...others]: readonly Fault[]): string[] {
  if (first === undefined) return [];
  const places = unique(others.map(culprits)).filter((place) => place !== culprits(first));
  return [
    `Mend this first, in ${culprits(first)}: ${first.title}.`,
    ...(places.length > 0 ? [`The other faults are in ${places.join("; in ")}.`] : []),
  ];
}

function ownersOf({ layer, topics }: Fault): string[] {
  return layer === "probes" ? topics : [layer === "language" ? "kernel" : "adapter"];
}

function alternativesOf(fault: Fault): string[] {
  return fault.or.filter((name) => !ownersOf(fault).includes(name));
}

/** Such as "the probe Hold or the kernel". */
function culprits(fault: Fault): string {
  const places = [ownersOf(fault), alternativesOf(fault)].flatMap((names) => {
    const probes = names.filter((name) => /^[A-Z]/.test(name));
    const parts = names.filter((name) => !probes.includes(name)).map((name) => `the ${name}`);
    return probes.length > 0 ? [...parts, `the probe${probes.length > 1 ? "s" : ""} ${listed(probes)}`] : parts;
  });
  return listed(places, "or");
}

function assurance(capabilities: readonly string[], findings: readonly Finding[]): string {
  if (declaresNothing(capabilities))
    return "The adapter speaks the protocol. It declares neither `check` nor `start`, so no case can run yet.";
  const hasProbes = findings.some(({ layer, state }) => layer === "probes" && state === "ok");
  const sound = hasProbes ? "The adapter and the probes are sound" : "The adapter is sound";
  return `${sound} in all that was tested, and so is the kernel's base language.`;
}

function untested(findings: readonly Finding[]): string[] {
  const blocked = findings.filter(({ state }) => state === "blocked");
  const skipped = findings.filter(({ state }) => state === "skipped");
  const wanted = EVERY_CAPABILITY.filter((name) => skipped.some(({ missing }) => missing === name));
  return [
    ...(blocked.length > 0 ? [`Not tested until that is mended: ${topicsOf(blocked, findings)}.`] : []),
    ...(skipped.length > 0
      ? [`Not tested, for want of a capability: ${topicsOf(skipped, findings)}.`, `Not declared: ${wanted.join(", ")}.`]
      : []),
  ];
}

/** Names the topics of some findings, those of which nothing was tested first. */
function topicsOf(some: readonly Finding[], all: readonly Finding[]): string {
  const tested = new Set(all.filter((one) => one.state === "ok" || isFault(one)).map(({ topic }) => topic));
  const topics = unique(some.map(({ topic }) => topic));
  const wholly = topics.filter((topic) => !tested.has(topic));
  const partly = topics.filter((topic) => tested.has(topic));
  return [wholly.join(", "), partly.length > 0 && `part of ${partly.join(", ")}`].filter(Boolean).join("; ");
}

function doubts(findings: readonly Finding[]): string[] {
  return findings
    .filter(({ state }) => state === "unsure")
    .map(({ topic, title }) => `Not seen, which is the probe's fault only if the kernel gives it: ${topic}: ${title}.`);
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

function unique(texts: readonly string[]): string[] {
  return [...new Set(texts)];
}

function listed(names: readonly string[], word = "and"): string {
  return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(` ${word} `);
}

function wrapped(text: string): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - 3}}(?= |$)|\\S+`, "g")) ?? [];
  return lines.map((line, index) => (index > 0 ? `  ${line}` : line));
}
