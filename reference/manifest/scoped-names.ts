import { derived, listOf, recordOf } from "../values/index.ts";
import type { Module } from "./module.ts";

const NAMING: readonly unknown[] = ["Telo.Import", "Telo.Definition", "Telo.Abstract"];

/** Whether a scope's member is an import or a kind. Telo takes these there, and the reference does not follow them. */
export function isUnfollowedInScope(kindName: unknown): boolean {
  return NAMING.includes(kindName);
}

/** The names of those. They are read off the documents, since telling a scope takes the kinds that they may declare. */
export const unfollowedNames: (module: Module) => ReadonlySet<unknown> = derived(({ documents }) => {
  const members = documents.flatMap(({ value }) => Object.values(recordOf(value)).flatMap(listOf)).map(recordOf);
  return new Set(
    members.filter(({ kind }) => isUnfollowedInScope(kind)).map(({ metadata }) => recordOf(metadata).name),
  );
});
