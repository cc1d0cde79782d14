import { posix } from "node:path";
import { PROBE_NAMES } from "../probes/index.ts";
import type { FileContent, Files } from "../protocol/index.ts";
import { suggestion } from "../suggestion.ts";
import { isCanonical } from "./canonical.ts";
import type { CaseStep } from "./suite.ts";
import type { FileChanges } from "./written.ts";
import { type Path, SourceError, Tagged } from "./yaml-source.ts";

/** The files that `changes` adds or alters, given the files that there are. */
export function changedFiles(current: Files, changes: FileChanges, at: Path): Files {
  const changed = new Map<string, FileContent>();
  const textOf = (name: string, key: string): string => {
    const text = changed.get(name) ?? current[name];
    if (typeof text === "string") return text;
    throw new SourceError(
      [...at, key, name],
      `there is no text file "${name}" to ${key}${suggestion(name, Object.keys(current))}`,
    );
  };
  for (const [name, content] of Object.entries(changes.files ?? {})) {
    checkInside(name, [...at, "files", name]);
    changed.set(name, fileContent(content, [...at, "files", name]));
  }
  for (const [name, documents] of Object.entries(changes.append ?? {})) {
    changed.set(name, `${textOf(name, "append").replace(/\n?$/, "\n")}---\n${documents}`);
  }
  for (const [name, edits] of Object.entries(changes.edit ?? {})) {
    for (const [old, replacement] of Object.entries(edits)) {
      const parts = textOf(name, "edit").split(old);
      if (parts.length !== 2 || old === "") {
        const message = `${JSON.stringify(old)} occurs ${parts.length - 1} times in ${name}, and must occur once`;
        throw new SourceError([...at, "edit", name, old], message);
      }
      changed.set(name, parts.join(replacement));
    }
  }
  for (const [name, content] of changed) {
    const key = (["edit", "append"] as const).find((each) => changes[each]?.[name] !== undefined) ?? "files";
    if (typeof content === "string") checkProbes(content, [...at, key, name]);
  }
  return Object.fromEntries(changed);
}

/** A runtime would refuse a probe that it lacks, and so pass a case that accepts any refusal. */
function checkProbes(text: string, at: Path): void {
  for (const [, name = ""] of text.matchAll(/(?<![\w:/.-])probe:([A-Za-z]\w*)/g)) {
    if (!PROBE_NAMES.includes(name))
      throw new SourceError(at, `unknown probe "${name}"${suggestion(name, PROBE_NAMES)}`);
  }
}

/** Adapters and `export` write these paths to disk. */
export function checkInside(path: string, at: Path): void {
  if (posix.normalize(path) !== path || /^(\/|[A-Za-z]:|\.\.(\/|$))|[\\\0]/.test(path)) {
    throw new SourceError(
      at,
      `"${path}" must be a plain relative path inside the case's folder, such as lib/telo.yaml`,
    );
  }
}

function fileContent(content: unknown, at: Path): FileContent {
  if (typeof content === "string") return content;
  if (content instanceof Tagged && content.tag === "!bytes" && isCanonical("bytes", content.value)) {
    return { base64: Buffer.from(content.value, "base64url").toString("base64") };
  }
  throw new SourceError(at, "a file is text (start it with `|`), or !bytes in unpadded base64url");
}

/** Every text that a case writes, those of its reloads included. */
export function textsOf(files: Files, steps: readonly CaseStep[]): string[] {
  const sets = [files, ...steps.flatMap(({ send }) => (send.op === "reload" ? [send.files] : []))];
  return sets.flatMap((set) => Object.values(set)).filter((content) => typeof content === "string");
}
