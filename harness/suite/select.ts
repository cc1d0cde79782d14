import picomatch from "picomatch";
import { suggestion } from "../suggestion.ts";
import { UsageError } from "../usage-error.ts";
import type { Case, Suite } from "./suite.ts";

export interface Shard {
  index: number;
  count: number;
}

export interface Selection {
  filter?: string[];
  clause?: string[];
  shard?: Shard;
}

/** Whether a selection names a case itself, shards aside. */
export function selector(suite: Suite, { filter = [], clause = [] }: Selection): (subject: Case) => boolean {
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
  return ({ id, clauses }) => named(id) && clauses.some(cited);
}

/** The cases that a selection names, with their controls, in the suite's order. */
export function selectCases(suite: Suite, selection: Selection): Case[] {
  const { filter = [], clause = [], shard } = selection;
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
    const options = [...filter.map((glob) => `--filter ${glob}`), ...clause.map((id) => `--clause ${id}`)];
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
