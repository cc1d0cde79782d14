import type { Module } from "../manifest/index.ts";
import { type Configuration, fitsSoFar, holdsPending, pendingPaths, type ValueSite } from "../meaning/index.ts";
import {
  categoryProblems,
  foldTag,
  type Message,
  namesRead,
  readMessage,
  type TextIdentity,
  textIdentity,
} from "../message/index.ts";
import type { TextFault } from "../rule.ts";
import { fragments, isLanguageTag } from "../schema/index.ts";
import { derived, listOf, memoizeWeakly, type Path, recordOf, textOf, type Values } from "../values/index.ts";
import { faultsAt } from "./judgement.ts";
import { identityKey } from "./text.ts";

export interface Entry extends TextIdentity {
  readonly index: number;
}

export interface Catalog {
  /** Folded; undefined where it is not known. */
  readonly lang: string | undefined;
  /** The first entry for each text, by its key. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** Their paths start at the catalog. */
  readonly faults: readonly TextFault[];
  /** Whether every part of it is known. */
  readonly isWhole: boolean;
}

const QUOTED_LENGTH = 60;

export function describeText({ source, context }: TextIdentity): string {
  const words = JSON.stringify(source.length > QUOTED_LENGTH ? `${source.slice(0, QUOTED_LENGTH)}…` : source);
  return context === null ? words : `${words} in the context ${JSON.stringify(context)}`;
}

/** Reads a catalog in one pass. A part that is not known yet, or that fails its schema, is passed over. */
function readCatalog(written: Values): Catalog {
  const tag = textOf(written.lang);
  const lang = tag !== undefined && isLanguageTag(tag) ? tag : undefined;
  const entries = new Map<string, Entry>();
  const faults: TextFault[][] = [];
  const refuse = (code: string, message: string, path: Path): number => faults.push([{ code, message, paths: [path] }]);
  const read = (source: unknown, path: Path): Message | undefined => {
    const reading = readMessage(source);
    if (reading.ok) return reading.message;
    if (fitsSoFar(fragments.Message, source) && !holdsPending(source)) faults.push(faultsAt(path, reading.problems));
    return undefined;
  };

  for (const [index, item] of listOf(written.texts).entries()) {
    const { text, context = null, translation } = recordOf(item);
    const translated = ["texts", index, "translation"];
    const source = read(text, ["texts", index, "text"]);
    const target = read(translation, translated);
    const categories = target && lang ? faultsAt(translated, categoryProblems(target, lang)) : [];
    faults.push(categories.map((fault) => ({ ...fault, paths: [...fault.paths, ["lang"]] })));
    if (source === undefined) continue;

    const known = namesRead(source);
    for (const name of target ? namesRead(target).keys() : []) {
      const message = `the translation reads '${name}', which its source does not`;
      if (!known.has(name)) refuse("MESSAGE_PLACEHOLDER_UNKNOWN", message, translated);
    }
    if (context !== null && !textOf(context)) continue;
    const entry = { ...textIdentity(source, context as string | null), index };
    const key = identityKey(entry);
    const earlier = entries.get(key);
    if (earlier === undefined) entries.set(key, entry);
    else {
      const message = `${describeText(entry)} is translated already, by texts[${earlier.index}]`;
      refuse("MESSAGE_ENTRY_DUPLICATE", message, ["texts", index]);
    }
  }
  return { lang: lang && foldTag(lang), entries, faults: faults.flat(), isWhole: !holdsPending(written) };
}

/** A catalog is read once by the module that writes it, however many templates it is forwarded to. */
const catalogReaderOf: (writer: Module) => typeof readCatalog = derived(() => memoizeWeakly(readCatalog));

/** The expressions at and beneath a site. A bare `self.<path>` is none. */
export function computedPaths(configuration: Configuration, { path, value }: ValueSite): Path[] {
  return pendingPaths(value, path).filter((at) => configuration.originOf(at).computed);
}

/** The catalog at a site. One that holds an expression is refused for that alone, and counts as empty. */
export function catalogAt(configuration: Configuration, site: ValueSite): Catalog {
  const catalog = catalogReaderOf(configuration.originOf(site.path).module)(recordOf(site.value));
  return catalog.isWhole || computedPaths(configuration, site).length === 0 ? catalog : readCatalog({});
}

export function catalogFaults(configuration: Configuration): TextFault[] {
  return configuration.sites.catalogs.flatMap((site) =>
    catalogAt(configuration, site).faults.map((fault) => ({
      ...fault,
      paths: fault.paths.map((inner) => [...site.path, ...inner]),
    })),
  );
}
