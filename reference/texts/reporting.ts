import { schemaIssuesOf } from "../base/index.ts";
import { createdParts, forwardedPath, type Kind, type Place, type Resource } from "../manifest/index.ts";
import { reachOf } from "../meaning/index.ts";
import type { TextFault, Violation } from "../rule.ts";
import { derived, recordOf, toPointer, valueAt } from "../values/index.ts";
import { WrittenConfiguration } from "./written.ts";

type TextJudge = (written: WrittenConfiguration) => readonly TextFault[];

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

function hasTexts({ kind, isSupplied }: Resource): boolean {
  return kind !== undefined && !isSupplied && leadsToTexts(kind);
}

/** A declaration, and then each part of a template or mapping, at any depth, that its values may be forwarded into. */
function withParts(own: WrittenConfiguration): WrittenConfiguration[] {
  const reached = hasTexts(own.resource) ? [own] : [];
  for (const consumer of reached) {
    const handsOn = consumer === own || consumer.resource.layout.expressions.some(forwardedPath);
    if (!handsOn || reached.length > MAX_PARTS || consumer.depth === MAX_PART_DEPTH) continue;
    for (const part of createdParts(consumer.resource.kind).filter(hasTexts)) reached.push(consumer.part(part));
  }
  return reached;
}

export const configurationsOf: (resource: Resource) => readonly WrittenConfiguration[] = derived((resource) =>
  hasTexts(resource) ? withParts(WrittenConfiguration.of(resource)) : [],
);

/**
 * The faults in a library that an import causes by what it supplies, such as a catalog that repeats the library's own.
 * They are not among the dependency's own texts, which are exempt.
 */
function* suppliedViolations(entry: Resource, judge: TextJudge): Iterable<Violation> {
  const own = WrittenConfiguration.of(entry);
  const supplies = new Map<unknown, Place>();
  for (const name of Object.keys(recordOf(entry.values.resources))) {
    const reached = new Set([own.referentAt(["resources", name])]);
    for (const one of reached) {
      if (one === undefined || !hasTexts(one.resource)) continue;
      supplies.set(one, entry.at("resources", name));
      for (const { path, isCatalog } of one.sites.members) if (!isCatalog) reached.add(one.referentAt(path));
    }
  }
  const imports = supplies.size > 0 ? [own] : [];
  for (const one of imports) {
    const inside = one.imported;
    if (imports.length < MAX_PARTS) imports.push(...inside.filter(({ resource }) => suppliesResources(resource)));
    for (const { code, message, elsewhere = [] } of inside.flatMap(withParts).flatMap((written) => judge(written))) {
      const place = elsewhere.map(({ within }) => supplies.get(within)).find(Boolean);
      if (place) yield { place, code, message };
    }
  }
}

function suppliesResources({ home, values }: Resource): boolean {
  return home === "import" && values.resources !== undefined;
}

/** Whether a fault only follows from a value that its kind's schema refuses, or that it requires and does not find. */
function followsFromMisfit({ paths: [path = []] }: TextFault, within: WrittenConfiguration, own: Resource): boolean {
  const source = within.sourceOf(path);
  if (source.writer.resource !== own) return false;
  return schemaIssuesOf(own).some(({ path: at, keyword, property }) => {
    const refused = property === undefined ? at : [...at, property];
    // A key that is not allowed may be the misspelling of one that is missing beside it.
    const beside = source.path.slice(0, at.length);
    const isMisspelt = keyword === "additionalProperties" && valueAt(own.values, beside) === undefined;
    const shared = isMisspelt ? at.slice(0, -1) : refused;
    return refused.length > 0 && shared.every((key, index) => String(key) === String(source.path[index]));
  });
}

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
export function textViolations(resource: Resource, judge: TextJudge): Iterable<Violation> {
  if (suppliesResources(resource)) return suppliedViolations(resource, judge);
  const configurations = configurationsOf(resource);
  if (configurations.length === 0) return [];
  const violations = new Map<string, Violation>();
  for (const written of configurations) {
    for (const fault of judge(written)) {
      const { code, message } = fault;
      const place = placeOf(fault, written, configurations[0] as WrittenConfiguration);
      if (place && !followsFromMisfit(fault, written, resource))
        violations.set(`${toPointer(place.path)} ${message}`, { place, code, message });
    }
  }
  return violations.values();
}
