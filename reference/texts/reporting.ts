import { createdParts, forwardedPath, type Kind, type Place, type Resource } from "../manifest/index.ts";
import { reachOf } from "../meaning/index.ts";
import type { TextFault, Violation } from "../rule.ts";
import { derived, toPointer } from "../values/index.ts";
import { WrittenConfiguration } from "./written.ts";

/** Templates may nest, branch and even hold themselves. Past these, the kernel alone judges what is forwarded. */
const MAX_PARTS = 10_000;
const MAX_PART_DEPTH = 32;

/** Whether a kind has texts, or hands its configuration on to one that has. */
const leadsToTexts: (kind: Kind) => boolean = derived((kind) => {
  const reached = new Set([kind]);
  for (const one of reached) {
    if (reachOf(one.schema).any) return true;
    for (const part of createdParts(one)) if (part.kind) reached.add(part.kind);
  }
  return false;
});

/** A declaration, and then each part of a template or mapping, at any depth, that its values may be forwarded into. */
export const configurationsOf: (resource: Resource) => readonly WrittenConfiguration[] = derived((resource) => {
  const hasTexts = ({ kind, isSupplied }: Resource): boolean => kind !== undefined && !isSupplied && leadsToTexts(kind);
  const reached = hasTexts(resource) ? [WrittenConfiguration.of(resource)] : [];
  for (const consumer of reached) {
    const handsOn = consumer === reached[0] || consumer.resource.layout.expressions.some(forwardedPath);
    if (!handsOn || reached.length > MAX_PARTS || consumer.depth === MAX_PART_DEPTH) continue;
    for (const part of createdParts(consumer.resource.kind).filter(hasTexts)) reached.push(consumer.part(part));
  }
  return reached;
});

/** The first place of a fault that the resource itself wrote. What others wrote is judged where they wrote it. */
function placeOf(fault: TextFault, within: WrittenConfiguration, own: WrittenConfiguration): Place | undefined {
  const { paths, elsewhere = [] } = fault;
  const { resource } = own;
  const sources = [...paths.map((path) => ({ within, path })), ...elsewhere]
    .map((share) => (share.within as WrittenConfiguration).sourceOf(share.path))
    .filter(({ writer }) => writer === own);
  const field = sources.find((source) => source.field)?.field;
  if (field) return resource.at(...field.path);
  // The resource left something out. A default that is wrong by itself is its kind's mistake.
  return sources.length > 0 && paths.length > 1 ? resource.place : undefined;
}

/**
 * The faults that a resource has a share in, each once, however many slots its values reach.
 * Clauses: texts.twin.where-written, texts.twin.dependency, texts.twin.forwards-followed,
 * texts.set.scopes-and-templates.
 */
export function textViolations(
  resource: Resource,
  judge: (written: WrittenConfiguration) => readonly TextFault[],
): Iterable<Violation> {
  const configurations = configurationsOf(resource);
  const violations = new Map<string, Violation>();
  for (const written of configurations) {
    for (const fault of judge(written)) {
      const { code, message } = fault;
      const place = placeOf(fault, written, configurations[0] as WrittenConfiguration);
      if (place) violations.set(`${toPointer(place.path)} ${message}`, { place, code, message });
    }
  }
  return violations.values();
}
