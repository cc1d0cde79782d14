import { evaluationMark, slotOf } from "../../manifest/index.ts";
import { branches, type Schema } from "../../schema/index.ts";
import {
  childEntries,
  derived,
  groupBy,
  isRecord,
  type Path,
  parsePointer,
  textOf,
  toPointer,
  type Values,
} from "../../values/index.ts";
import { DECLARED_VALUES, fragmentOf, marksSet, reachOf, VALUES_FOR } from "./marks.ts";
import { isPending, nodesFor, positionBelow, type SchemaPosition } from "./position.ts";

/** A place in a value, with what the schema says there. */
export interface ValueSite {
  readonly path: Path;
  readonly value: unknown;
  readonly position: SchemaPosition;
  /** The path of the catalog set that it lies in. One set has one such object. */
  readonly set: Path | undefined;
}

export interface TextSite extends ValueSite {
  readonly fragment: "Text" | "Message";
  /** Its `x-telo-text-values`. */
  readonly declared: Values | undefined;
  /** The language of a function's argument is judged at the call that writes it. */
  readonly isArgument?: true;
}

export interface Pairing {
  readonly text: Path;
  readonly values: Path;
}

/** All that a value holds which has to do with texts, each list in written order. */
export interface Sites {
  readonly texts: TextSite[];
  readonly pairings: Pairing[];
  readonly catalogs: ValueSite[];
  /** The tags and references that stand at or above a text or a catalog. */
  readonly pending: ValueSite[];
  /** What lies in a catalog set: its catalogs, and whatever may be a reference. */
  readonly members: (ValueSite & { readonly set: Path; readonly isCatalog: boolean })[];
}

export function noSites(): Sites {
  return { texts: [], pairings: [], catalogs: [], pending: [], members: [] };
}

/** The pointer of a field's `x-telo-text-values-for`, as written. */
export function pairingMark(field: Schema): unknown {
  return branches(field).find((node) => VALUES_FOR in node)?.[VALUES_FOR];
}

/** Clauses: texts.values.pointer. */
export function pairedPath(field: Schema): string[] | undefined {
  return parsePointer(textOf(pairingMark(field)) ?? "?");
}

const pairingsOf: (node: Schema) => readonly Pairing[] = derived(({ properties = {} }) =>
  Object.entries(properties).flatMap(([key, field]) => {
    const text = pairedPath(field);
    return text ? { text, values: [key] } : [];
  }),
);

/** The pairings that name a Text, or what may yield one, which no other names. The rest are their kind's mistake. */
function soundPairings({ pairings, texts, pending }: Sites): Pairing[] {
  if (pairings.length === 0) return [];
  const targets = new Set(
    [...texts.filter((one) => one.fragment === "Text"), ...pending].map(({ path }) => toPointer(path)),
  );
  const named = pairings.filter(({ text }) => text.some((_, last) => targets.has(toPointer(text.slice(0, last + 1)))));
  return [...groupBy(named, ({ text }) => toPointer(text)).values()]
    .filter((rivals) => new Set(rivals.map(({ values }) => toPointer(values))).size === 1)
    .flatMap((rivals) => rivals.slice(0, 1));
}

/**
 * Walks a value beside its schema. It goes only where the schema leads to something, and never into a record.
 * Clauses: texts.message.text-forms, texts.message.message-slot, texts.catalog.fragment, texts.wire.closed-record,
 * texts.wire.already-judged, texts.schema.not-records.
 */
export function findSites(root: SchemaPosition, whole: unknown): Sites {
  const sites = noSites();

  const visit = (position: SchemaPosition, value: unknown, path: Path, outerSet: Path | undefined): void => {
    const leadsOn = position.map(reachOf).some(({ any, reference }) => any || (outerSet && reference));
    if (!leadsOn || position.some((schema) => evaluationMark(schema) === "accessor")) return;
    const isInline = isRecord(value) && typeof value.kind === "string" && position.some(slotOf);
    const isData = !isInline && !isPending(value);
    const nodes = isData ? nodesFor(position, value) : position.flatMap(branches);
    const set = outerSet ?? (nodes.some(marksSet) ? path : undefined);
    const site = { path, value, position, set };
    const fragment = isData ? nodes.map(fragmentOf).find(Boolean) : undefined;
    if (set && (!isData || fragment === "TextCatalog")) sites.members.push({ ...site, set, isCatalog: isData });

    if (!isData) sites.pending.push(site);
    else if (fragment === "TextCatalog") sites.catalogs.push(site);
    else if (fragment === "Text" || fragment === "Message") {
      const declared = nodes.find((node) => DECLARED_VALUES in node)?.[DECLARED_VALUES];
      sites.texts.push({ ...site, fragment, declared: isRecord(declared) ? declared : undefined });
    } else if (fragment === undefined) {
      for (const { text, values } of isRecord(value) ? nodes.flatMap(pairingsOf) : []) {
        sites.pairings.push({ text: [...path, ...text], values: [...path, ...values] });
      }
      for (const [key, child] of childEntries(value)) visit(positionBelow(nodes, key), child, [...path, key], set);
    }
  };

  visit(root, whole, [], undefined);
  return { ...sites, pairings: soundPairings(sites) };
}
