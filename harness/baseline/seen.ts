// A baseline lists only what does not pass. To tell a kernel's regression from a change in the suite, it also keeps ten
// characters for each case that it has seen: five for the id, one for the level and four for the content.
import { createHash } from "node:crypto";
import type { SuiteChange } from "../../reporters/index.ts";
import type { Case, Suite } from "../suite/index.ts";

export interface Sighting {
  /** The first letter of the level, or `n` for a case that the suite did not have yet. */
  level: string;
  print: string;
  /** Only a baseline of format 1 has seen it, which held less. */
  byFormat1: boolean;
}

/** By `keyOf` each id. */
export type Seen = ReadonlyMap<string, Sighting>;

export const SIGHTINGS = /^(?:[\w-]{5}[MSRmsrn][\w-]{4})+$/;

export function keyOf(id: string): string {
  return createHash("sha256").update(id).digest("base64url").slice(0, 5);
}

export function sightingOf({ level, print }: Case): Sighting {
  return { level: level.charAt(0), print: print.slice(0, 4), byFormat1: false };
}

export function readSeen(text: string): [string, Sighting][] {
  return (text.match(/.{10}/g) ?? []).map((token) => {
    const level = token.charAt(5).toLowerCase();
    return [token.slice(0, 5), { level, print: token.slice(6), byFormat1: level === token.charAt(5) }];
  });
}

export function writeSeen(seen: Seen): string {
  const tokens = [...seen].map(
    ([key, { level, print, byFormat1 }]) => key + (byFormat1 ? level : level.toUpperCase()) + print,
  );
  return tokens.sort().join("");
}

export interface History {
  key: string;
  /** Absent for a case that the baseline has never seen. */
  sighting?: Sighting;
  change?: SuiteChange;
  /** The key that a renamed case had. */
  formerKey?: string;
}

/** What has become of each case since it was seen, by id. A new id with the content of a lost one is a renaming. */
export function historiesOf(seen: Seen, { cases }: Suite): Map<string, History> {
  const keyed = cases.map((subject) => ({ subject, key: keyOf(subject.id) }));
  const keys = new Set(keyed.map(({ key }) => key));
  const lost = new Map([...seen].filter(([key]) => !keys.has(key)).map(([key, { print }]) => [print, key]));
  function historyOf(subject: Case, key: string): History {
    const now = sightingOf(subject);
    const sighting = seen.get(key);
    if (sighting !== undefined && sighting.level !== "n") {
      const change =
        sighting.level !== now.level ? "relevelled" : sighting.print !== now.print ? "rewritten" : undefined;
      return { key, sighting, change };
    }
    const formerKey = lost.get(now.print);
    if (formerKey === undefined) return { key, sighting, change: "new" };
    lost.delete(now.print);
    return { key, sighting: seen.get(formerKey), change: "renamed", formerKey };
  }
  return new Map(keyed.map(({ subject, key }) => [subject.id, historyOf(subject, key)]));
}
