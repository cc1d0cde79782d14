// Sets may nest thousands deep, and each would walk all that is beneath it. So each works out once what it gathers, by
// adding to what its largest member gathers, and only one that may hold a duplicate of its own is walked.
import type { Configuration } from "../meaning/index.ts";
import { derivedAlong } from "../values/index.ts";
import { catalogAt } from "./catalogs.ts";

/** The first `length` items of a list that others may have added to since, on top of another such part. */
interface Prefix {
  readonly order: Map<unknown, number>;
  readonly length: number;
  readonly beneath: Prefix | undefined;
}

interface Gathering {
  /** The configurations reached, and each text that their catalogs translate. */
  readonly items: Prefix;
  readonly size: number;
  /** Whether some text is translated twice, at any depth. */
  readonly repeats: boolean;
  /** Whether two such translations may meet here, and not in one member. */
  readonly meets: boolean;
  /** A loop of references lies beneath, so none of this is known. */
  readonly loops: boolean;
}

function holds(items: Prefix | undefined, item: unknown): boolean {
  for (let part = items; part; part = part.beneath) {
    if ((part.order.get(item) ?? part.length) < part.length) return true;
  }
  return false;
}

function referentsOf(holder: Configuration): Configuration[] {
  return holder.sites.members.flatMap(({ isCatalog, path }) => (isCatalog ? [] : (holder.referentAt?.(path) ?? [])));
}

const gatheringOf = derivedAlong<Configuration, Gathering>(referentsOf, (holder, known) => {
  const members = referentsOf(holder).map(known);
  const largest = members.reduce((best, one) => ((one?.size ?? 0) > (best?.size ?? 0) ? one : best), undefined);
  const below = largest?.items;
  const isLast = below !== undefined && below.length === below.order.size;
  const items = isLast ? { ...below } : { order: new Map<unknown, number>(), length: 0, beneath: below };
  const start = items.length;
  const isNew = (item: unknown): boolean => {
    if (holds(items, item)) return false;
    items.order.set(item, items.length++);
    return true;
  };

  let [clashes, reachedAgain] = [false, 0];
  const open = [holder];
  for (const one of open) {
    if (!isNew(one)) {
      reachedAgain++;
      continue;
    }
    for (const site of one.sites.catalogs) {
      const { lang, entries } = catalogAt(one, site);
      for (const key of entries.keys()) if (!isNew(`${lang} ${key}`)) clashes = true;
    }
    for (const next of referentsOf(one)) open.push(next);
  }
  const repeats = clashes || members.some((one) => one?.repeats);
  return {
    items,
    size: (largest?.size ?? 0) + items.length - start,
    repeats,
    // The largest member is always reached again. A second way into it may part two translations that it holds.
    meets: clashes || (repeats && reachedAgain > 1),
    loops: members.some((one) => one?.loops !== false),
  };
});

/** False only where no set of a configuration has a duplicate to report. */
export function mayHoldDuplicates(holder: Configuration): boolean {
  const referents = referentsOf(holder);
  if (referents.every(({ sites }) => sites.members.length === 0)) return true;
  return [holder, ...referents].map(gatheringOf).some(({ meets, loops }) => meets || loops);
}
