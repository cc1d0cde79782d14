import type { Configuration, Sites, ValueSite } from "../meaning/index.ts";
import type { TextFault } from "../rule.ts";
import { groupBy, type Path } from "../values/index.ts";
import { type Catalog, catalogAt, describeText, type Entry } from "./catalogs.ts";
import { mayHoldDuplicates } from "./gathering.ts";

/** A catalog that a set gathers. */
interface SetMember {
  readonly catalog: Catalog;
  /** The configuration that holds it, and where. */
  readonly within: Configuration;
  readonly path: Path;
  /** The set's own reference or inline catalog that brings it in. */
  readonly through: Path;
  /** The outermost set of a referent that it lies in, which has judged its own members. */
  readonly innerSet: Path | undefined;
}

/**
 * The catalogs of one set, in order.
 * Clauses: texts.set.members, texts.set.reached-twice.
 */
function* setMembers(holder: Configuration, own: Sites["members"]): Iterable<SetMember> {
  const reached = new Set([holder]);
  for (const site of own) {
    const { path: through, isCatalog } = site;
    const member = (within: Configuration, at: ValueSite, innerSet?: Path): SetMember => {
      return { catalog: catalogAt(within, at), within, path: at.path, through, innerSet };
    };
    if (isCatalog) yield member(holder, site);
    const open: [Configuration | undefined, ValueSite["set"]][] = isCatalog
      ? []
      : [[holder.referentAt?.(through), undefined]];
    for (const [referent, outer] of open) {
      if (referent === undefined || reached.has(referent)) continue;
      reached.add(referent);
      const { catalogs, members } = referent.sites;
      for (const one of catalogs) yield member(referent, one, outer ?? one.set);
      for (const one of members) if (!one.isCatalog) open.push([referent.referentAt?.(one.path), outer ?? one.set]);
    }
  }
}

function shareInnerSet(one: SetMember, other: SetMember): boolean {
  return one.innerSet !== undefined && one.innerSet === other.innerSet && one.through === other.through;
}

function entryOf({ catalog, within, path }: SetMember, key: string): { within: Configuration; path: Path } {
  return { within, path: [...path, "texts", (catalog.entries.get(key) as Entry).index] };
}

function* duplicates(lang: string, members: readonly SetMember[]): Iterable<TextFault> {
  const translators = new Map<string, SetMember>();
  for (const member of members) {
    for (const [key, entry] of member.catalog.entries) {
      const earlier = translators.get(key);
      if (earlier === undefined) translators.set(key, member);
      else if (!shareInnerSet(member, earlier)) {
        const message = `${describeText(entry)} is translated into '${lang}' twice in one catalog set`;
        const paths = [member.through, earlier.through];
        const elsewhere = [entryOf(member, key), entryOf(earlier, key)];
        yield { code: "MESSAGE_ENTRY_DUPLICATE", message, paths, elsewhere };
      }
    }
  }
}

export function setFaults(holder: Configuration): TextFault[] {
  return mayHoldDuplicates(holder) ? walkSets(holder) : [];
}

export function walkSets(holder: Configuration): TextFault[] {
  return [...groupBy(holder.sites.members, ({ set }) => set).values()]
    .flatMap((own) => [...groupBy(setMembers(holder, own), ({ catalog }) => catalog.lang)])
    .flatMap(([lang, members]) => (lang && members.length > 1 ? [...duplicates(lang, members)] : []));
}
