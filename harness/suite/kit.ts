// The kit: libraries of ready-made kinds. A case is sent only what it uses of them, so that it asks no more of a young kernel.
import QuickLRU from "quick-lru";
import { isMap, isScalar, parseAllDocuments, type YAMLMap } from "yaml";
import type { Files } from "../protocol/index.ts";
import { suggestion } from "../suggestion.ts";
import { type Path, SourceError } from "./yaml-source.ts";

export interface Kit {
  files: Files;
  /** The names of the files that are ours. Another's kinds may lean on each other, so it is sent whole. */
  shipped: ReadonlySet<string>;
}

const OF_EXPRESSIONS = ["x-telo-eval", "x-telo-context"];
const OF_WRITTEN_FIELDS = [...OF_EXPRESSIONS, "x-telo-ref", "x-telo-scope"];
const known = new QuickLRU<string, string>({ maxSize: 1000 });

/** The files of the kit that `text` mentions and the case does not bring itself. */
export function kitFiles(text: string, own: Files, kit: Kit, at: Path): Files {
  const files: Files = {};
  for (const [name] of text.matchAll(/\bkit\/[\w-]+\.yaml/g)) {
    if (name in own) continue;
    const content = kit.files[name];
    if (content === undefined)
      throw new SourceError(at, `the kit has no ${name}${suggestion(name, Object.keys(kit.files))}`);
    files[name] = content;
  }
  return files;
}

/** `files` without the kinds that `text` does not name, nor the annotations of fields that it does not write. */
export function tailored(files: Files, kit: Kit, text: string, hasExpressions: boolean): Files {
  // A file of the user's kit may use ours in ways that the case does not show.
  if (!Object.keys(files).every((name) => kit.shipped.has(name))) return files;
  const words = new Set(text.match(/\w+/g));
  return Object.fromEntries(
    Object.entries(files).map(([name, content]) => {
      const library = String(content);
      const used = [...new Set(library.match(/\w+/g))].filter((word) => words.has(word));
      const key = `${hasExpressions} ${used} ${library}`;
      if (!known.has(key)) known.set(key, cut(library, new Set(used), hasExpressions));
      return [name, known.get(key) as string];
    }),
  );
}

function cut(library: string, used: ReadonlySet<unknown>, hasExpressions: boolean): string {
  const [head, ...all] = parseAllDocuments(library);
  const kinds = all.filter((kind) => used.has(kind.getIn(["metadata", "name"])));
  const names = kinds.map((kind) => kind.getIn(["metadata", "name"]));
  head?.setIn(["exports", "kinds"], head.createNode(names, { flow: true }));
  for (const kind of kinds) {
    for (const { key, value } of (kind.getIn(["schema", "properties"]) as YAMLMap).items) {
      if (!isMap(value) || !isScalar(key)) continue;
      const idle = used.has(key.value) ? (hasExpressions ? [] : OF_EXPRESSIONS) : OF_WRITTEN_FIELDS;
      value.items = value.items.filter((pair) => !idle.includes(String(pair.key)));
    }
  }
  return [head, ...kinds].map((document) => document?.toString({ lineWidth: 0 })).join("");
}
