import { type BaselineFacts, counted, isWholeSuite, type Report } from "../../reporters/index.ts";
import { UsageError } from "../usage-error.ts";
import { declaresNothing } from "../verdict/index.ts";
import { type Baseline, type Entry, type Line, lineText, sorted } from "./file.ts";
import { type Runner, runtimeName } from "./identity.ts";
import { type Ratchet, verdictOf } from "./ratchet.ts";
import { sightingOf } from "./seen.ts";

export interface Update {
  baseline: Baseline;
  lines: NonNullable<BaselineFacts["updated"]>;
}

/** The baseline that this run meets. Entries of cases that did not run stay as they are. */
export function updateBaseline(ratchet: Ratchet, report: Report, runner: Runner): Update {
  const { baseline, suite } = ratchet;
  const { runtime, selection, cases } = report;
  if (declaresNothing(runtime.capabilities)) {
    throw new UsageError("the runtime declares neither `check` nor `start`, so no case ran and no baseline is written");
  }
  const lines: Update["lines"] = { added: [], changed: [], dropped: [] };
  const entries = new Map(baseline.entries);
  const formerIds = ratchet.formerIds(cases);
  const seen = new Map(isWholeSuite(selection) ? [] : baseline.seen);
  const ran = new Set(cases.map(({ id }) => id));
  for (const subject of suite.cases.filter(({ id }) => ran.has(id))) {
    const { key, formerKey = key } = ratchet.historyOf(subject.id);
    seen.delete(formerKey);
    seen.set(key, sightingOf(subject));
  }

  let implied = 0;
  for (const result of cases) {
    const { id, failure } = result;
    const formerId = formerIds.get(id) ?? id;
    const before = entries.get(formerId);
    // The capabilities say which cases are unsupported, so such an entry is kept only for what a person wrote on it.
    const isAnnotated = before?.verdict === "unsupported" && (before.reason || before.comments.length > 0);
    const verdict = verdictOf(result) ?? (failure && isAnnotated ? "unsupported" : undefined);
    entries.delete(formerId);
    if (verdict === undefined) {
      if (failure && before?.verdict === "unsupported") implied++;
      else if (before) lines.dropped.push(entryText(formerId, before));
      continue;
    }
    const after: Entry = { comments: [], ...before, verdict };
    entries.set(id, after);
    if (before === undefined) lines.added.push(entryText(id, after));
    else if (formerId !== id) lines.changed.push(`${entryText(id, after)} (renamed from ${formerId})`);
    else if (before.verdict !== verdict) lines.changed.push(`${entryText(id, after)} (was: ${before.verdict})`);
  }
  for (const id of isWholeSuite(selection) ? ratchet.orphans : []) {
    const orphan = entries.get(id);
    if (orphan && entries.delete(id)) lines.dropped.push(entryText(id, orphan));
  }
  // Format 1 does not say whose it is, so all that can show a stranger is that nothing of it would be left.
  const isForeign = runner.isBuiltIn || ratchet.orphans.length === baseline.entries.size;
  const survives = implied > 0 || [...entries.keys()].some((id) => baseline.entries.has(formerIds.get(id) ?? id));
  if (baseline.isFormat1 && baseline.entries.size > 0 && isForeign && !survives) {
    throw new UsageError(
      "this update would drop every entry of the baseline. Give the --runtime and --cases that it was written with, or delete the file",
    );
  }
  if (implied > 0) lines.dropped.push(`${counted(implied, "line")} of "unsupported", which the capabilities imply`);

  const capabilities = new Map(
    runtime.capabilities.map((name) => [name, baseline.capabilities.get(name) ?? { comments: [] }]),
  );
  for (const name of capabilities.keys()) if (!baseline.capabilities.has(name)) lines.added.push(`capability ${name}`);
  for (const [name, line] of baseline.capabilities)
    if (!capabilities.has(name)) lines.dropped.push(lineText(`capability ${name}`, line));

  const renamed = new Set([...formerIds].filter(([id]) => ran.has(id) && entries.has(id)).map(([, former]) => former));
  const remaining = new Map([...baseline.entries].filter(([id]) => !renamed.has(id)));
  const left = [...handDown(baseline.capabilities, capabilities), ...handDown(remaining, entries)];
  return {
    lines: { added: lines.added.sort(), changed: lines.changed.sort(), dropped: lines.dropped.sort() },
    baseline: {
      ...baseline,
      runtime: { comments: [], ...baseline.runtime, name: runtimeName(runner) },
      suite: { comments: [], ...baseline.suite, name: suite.name },
      capabilities,
      entries,
      seen,
      footer: [...left, ...baseline.footer],
    },
  };
}

function entryText(id: string, entry: Entry): string {
  return lineText(`${id}: ${entry.verdict}`, entry);
}

/** A comment above a line that goes may head a whole group, so it moves to the next line. Returns those left over. */
function handDown<T extends Line>(before: ReadonlyMap<string, T>, after: Map<string, T>): string[] {
  let loose: string[] = [];
  for (const [key, { comments }] of sorted(before)) {
    const kept = after.get(key);
    for (const comment of comments) loose.push(comment);
    if (!kept) continue;
    after.set(key, { ...kept, comments: loose });
    loose = [];
  }
  return loose;
}
