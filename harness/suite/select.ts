import picomatch from "picomatch";
import { isAt } from "../../reporters/outline.ts";
import { EVERY_CAPABILITY } from "../protocol/index.ts";
import { suggestion } from "../suggestion.ts";
import { UsageError } from "../usage-error.ts";
import { type Case, LEVELS, type Suite } from "./suite.ts";

export interface Shard {
  index: number;
  count: number;
}

export interface Selection {
  filter?: string[];
  clause?: string[];
  level?: string[];
  /** The cases that need one of these. */
  capability?: string[];
  /** Each is a document, a section, or both as `contract:4.2`. */
  section?: string[];
  /** A saved report, and the cases that failed in it. */
  failed?: { file: string; ids: ReadonlySet<string> };
  shard?: Shard;
}

/** Whether a selection names a case itself, shards aside. */
export function selector(suite: Suite, selection: Selection): (subject: Case) => boolean {
  const { filter = [], clause = [], level = [], capability = [], section = [], failed } = selection;
  const ids = new Set(suite.cases.map(({ id }) => id));
  // One mistyped glob among several must not quietly shrink a gate.
  const matchers = filter.map((glob) => {
    if (ids.has(glob)) return (id: string) => id === glob || id.startsWith(`${glob}/`);
    const matches = idMatcher(glob.normalize());
    if (suite.cases.some(({ id }) => matches(id))) return matches;
    throw new UsageError(`no case is selected by --filter ${glob}${suggestion(glob, [...ids])}`);
  });
  const named = (id: string): boolean => filter.length === 0 || matchers.some((matches) => matches(id));
  const cited = clauseMatcher(clause, suite);
  const placed = sectionMatcher(section, suite);
  checkKnown("level", level, LEVELS);
  checkKnown("capability", capability, EVERY_CAPABILITY);
  const among = (wanted: readonly string[], own: readonly string[]): boolean =>
    wanted.length === 0 || own.some((each) => wanted.includes(each));
  return (subject) =>
    named(subject.id) &&
    subject.clauses.some(cited) &&
    subject.clauses.some(placed) &&
    among(level, [subject.level]) &&
    among(capability, subject.needs) &&
    (failed?.ids.has(subject.id) ?? true);
}

function checkKnown(what: string, given: readonly string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new UsageError(`unknown ${what} "${unknown}"${suggestion(unknown, known)}`);
}

/** The words of the selectors that a report has no field for. */
export function furtherOptions({ level, capability, section, failed }: Selection): string[] {
  const options = Object.entries({ level, capability, section, failed: failed && [failed.file] });
  return options.flatMap(([name, values = []]) => values.flatMap((value) => [`--${name}`, value]));
}

/** A selection as a command line would give it, shards aside. */
export function selectionWords(selection: Selection): string[] {
  const { filter = [], clause = [] } = selection;
  return [
    ...filter.flatMap((glob) => ["--filter", glob]),
    ...clause.flatMap((id) => ["--clause", id]),
    ...furtherOptions(selection),
  ];
}

/** The cases that a selection names, with their controls, in the suite's order. */
export function selectCases(suite: Suite, selection: Selection): Case[] {
  const { shard } = selection;
  const byId = new Map(suite.cases.map((each) => [each.id, each]));
  const chosen = new Set<Case>();
  const groups = new Map<Case, number>();
  for (const candidate of suite.cases.filter(selector(suite, selection))) {
    const chain = [candidate];
    for (let link = candidate; link.control; chain.push(link)) link = byId.get(link.control) as Case;
    const last = chain.at(-1) as Case;
    const group = groups.get(last) ?? groups.set(last, groups.size).size - 1;
    if (!shard || group % shard.count === shard.index - 1) for (const link of chain) chosen.add(link);
  }
  if (chosen.size === 0) {
    const options = selectionWords(selection);
    if (shard) options.push(`--shard ${shard.index}/${shard.count}`);
    throw new UsageError(options.length > 0 ? `no case is selected by ${options.join(" ")}` : "there are no cases");
  }
  return suite.cases.filter((each) => chosen.has(each));
}

/** A glob names an id or any folder of it; one with no slash may name any part of an id. */
function idMatcher(glob: string): (id: string) => boolean {
  const bare = glob.replace(/\/$/, "");
  const whole = bare.includes("/") ? bare : `**/${bare}`;
  const matches = picomatch([whole, `${whole}/**`], { nonegate: true });
  return (id) => id === glob || matches(id);
}

/** An id names that clause and those whose ids continue it after a dot. */
function clauseMatcher(ids: readonly string[], { clauses }: Suite): (id: string) => boolean {
  const isUnder = (id: string, parent: string): boolean => id === parent || id.startsWith(`${parent}.`);
  const known = clauses.map(({ id }) => id);
  const unknown = ids.find((parent) => !known.some((id) => isUnder(id, parent)));
  if (unknown !== undefined) throw new UsageError(`unknown clause "${unknown}"${suggestion(unknown, known)}`);
  return (id) => ids.length === 0 || ids.some((parent) => isUnder(id, parent));
}

/** A numbered section holds those beneath it, and a heading is known in any case. */
function sectionMatcher(given: readonly string[], { clauses }: Suite): (id: string) => boolean {
  const ids = given.flatMap((text) => {
    const found = clauses.filter((clause) => isAt(text, clause));
    if (found.length > 0) return found.map(({ id }) => id);
    const places = clauses.flatMap(({ document, section }) => [document, `${document}:${section}`]);
    throw new UsageError(`unknown section "${text}"${suggestion(text, [...new Set(places)])}`);
  });
  const chosen = new Set(ids);
  return (id) => given.length === 0 || chosen.has(id);
}
