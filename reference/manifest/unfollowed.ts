import { listOf, recordOf, textsOf } from "../values/index.ts";
import type { Module } from "./module.ts";
import type { Resource } from "./resource.ts";

const NAMING: readonly unknown[] = ["Telo.Import", "Telo.Definition", "Telo.Abstract"];

/** Telo takes an import as a document, and an import or a kind in a scope. The reference does not follow these. */
export function isUnfollowed({ home, kindName }: Resource): boolean {
  return home === "scoped" ? NAMING.includes(kindName) : home === "module" && kindName === "Telo.Import";
}

/** The names of those. They are read off the documents, since telling a scope takes the kinds that they may declare. */
export function unfollowedNames(documents: Module["documents"]): string[] {
  const written = documents.map(({ value }) => recordOf(value));
  const members = written.flatMap((document) => Object.values(document).flatMap(listOf)).map(recordOf);
  return [
    ...written.filter(({ kind }) => kind === "Telo.Import"),
    ...members.filter(({ kind }) => NAMING.includes(kind)),
  ].flatMap(({ metadata }) => textsOf(recordOf(metadata).name));
}
