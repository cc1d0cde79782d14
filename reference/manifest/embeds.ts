import { resolve } from "node:path";
import { childEntries } from "../values/index.ts";
import type { Files } from "./files.ts";
import type { Module } from "./module.ts";
import type { SourceFile } from "./source.ts";
import { Embed } from "./tags.ts";

function embedsIn(value: unknown): Embed[] {
  return value instanceof Embed ? [value] : childEntries(value).flatMap(([, child]) => embedsIn(child));
}

/** What lies at each path that the tags of some files name, from a module's folder. */
export function lookForEmbeds(sources: readonly SourceFile[], directory: string, files: Files): Module["embedded"] {
  const embeds = sources.flatMap(({ text, parsed }) =>
    /!include-|!module-path/.test(text) ? embedsIn(parsed.documents) : [],
  );
  return new Map(embeds.map(({ path }) => [path, files.typeOf(resolve(directory, path)) ?? "nothing"]));
}
