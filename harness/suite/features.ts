// What of the manifest language a case uses: its keys, tags, annotations, built-in names, probes and CEL functions.
// A feature with a space in it is a combination of others, such as `lifecycle: shared`.
import QuickLRU from "quick-lru";
import { SourceError, Tagged, YamlSource } from "./yaml-source.ts";

type Members = Record<string, unknown>;
const wordsOf = (text: string): ReadonlySet<string> => new Set(text.split(" "));

/** Keys whose own keys are names that the author chose, each for something of the language. */
const OF_NAMES = wordsOf(
  "properties patternProperties dependencies $defs definitions imports variables secrets ports needs codes cases fields resources x-telo-text-values",
);
/** Keys that hold the author's own data. */
const OF_DATA = wordsOf("default const enum examples inputs result base body value attributes env");
/** What an import supplies is data too, though a module declares with the same keys. */
const SUPPLIED = wordsOf("variables secrets needs resources");
/** The fields of an instance that are of the language, as its kind conventionally names them. */
const OF_LANGUAGE = wordsOf("inputType outputType steps catches");
const PROSE = wordsOf("description title message");
const WITH_VALUE = wordsOf("lifecycle encoding use x-telo-eval capability");
const TEMPLATE_KEYS = ["resources", "invoke", "provide", "run", "mount", "targets"];

const known = new QuickLRU<string, readonly string[]>({ maxSize: 10_000 });

/** Each document is read by itself, so that one which does not parse hides nothing of the others. */
export function featuresOf(manifests: readonly string[]): string[] {
  const documents = manifests.flatMap((text) => text.split(/^---(?=\s|$)/m));
  return [...new Set(documents.flatMap((text) => known.get(text) ?? read(text)))].sort();
}

function read(text: string): readonly string[] {
  const found = new Set<string>();
  try {
    new Reader(found).language(new YamlSource(text).read());
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
  }
  known.set(text, [...found]);
  return [...found];
}

function isMembers(value: unknown): value is Members {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Tagged);
}

function isInstance({ kind, use }: Members): boolean {
  return typeof kind === "string" && /^(?!Telo\.)[A-Z]\w*\.[A-Z]/.test(kind) && use === undefined;
}

class Reader {
  readonly #found: Set<string>;

  constructor(found: Set<string>) {
    this.#found = found;
  }

  /** A part whose keys are the language's. */
  language(value: unknown, within = ""): void {
    if (Array.isArray(value)) for (const item of value) this.language(item, within);
    else if (!isMembers(value) || (isInstance(value) && within !== "needs")) this.#data(value);
    else {
      this.#combinations(value);
      for (const [key, member] of Object.entries(value)) {
        this.#found.add(key);
        if (WITH_VALUE.has(key) && typeof member === "string") this.#found.add(`${key}: ${member}`);
        if (key === "condition" && typeof member === "string") this.#expression(member);
        else if (PROSE.has(key) && typeof member === "string") continue;
        else if (OF_DATA.has(key) || (within === "imports" && SUPPLIED.has(key))) this.#data(member);
        else if (within === "needs" && key === "parameters") this.#data(member);
        else this.language(OF_NAMES.has(key) && isMembers(member) ? Object.values(member) : member, key);
      }
    }
  }

  #combinations(members: Members): void {
    const { kind } = members;
    if (kind === "Telo.Definition" && TEMPLATE_KEYS.some((key) => key in members)) this.#found.add("a template");
    if (kind === "Telo.Library" && "resources" in members) this.#found.add("a library's resources");
    if (kind === "Telo.Library" && /\w\.\w/.test(JSON.stringify(members.exports ?? ""))) this.#found.add("a re-export");
    if (kind === "Telo.Application" && "ports" in members) this.#found.add("an application's ports");
    if (kind === "Telo.JsonSchema" && "metadata" in members) this.#found.add("a named shape");
    if ("x-telo-ref" in members && !/Telo\.Type/.test(JSON.stringify(members["x-telo-ref"])))
      this.#found.add("a reference slot");
    if (kind === undefined && typeof members.name === "string" && "value" in members) this.#found.add("a value step");
  }

  /** A part whose keys are the author's, though a schema or a declaration may stand in it. */
  #data(value: unknown): void {
    if (typeof value === "string") this.#text(value);
    else if (Array.isArray(value)) for (const item of value) this.#data(item);
    else if (value instanceof Tagged) this.#tag(value);
    else if (!isMembers(value)) return;
    else if (String(value.kind).startsWith("Telo.")) this.language(value);
    else {
      if (isInstance(value) && "failInit" in value) this.#found.add("a failing init");
      if (isInstance(value) && "code" in value && "data" in value) this.#found.add("an error's data");
      for (const [key, member] of Object.entries(value)) {
        if (
          key.startsWith("x-telo-") ||
          (isInstance(value) && (key === "with" ? Array.isArray(member) : OF_LANGUAGE.has(key)))
        )
          this.language({ [key]: member });
        else if (!(PROSE.has(key) && typeof member === "string")) this.#data(member);
      }
    }
  }

  #text(text: string): void {
    const [name] = /^(Telo\.\w+|probe:\w+)$|^telo:\/\/(manifest#\/\$defs\/\w+)?/.exec(text) ?? [];
    if (name) this.#found.add(name);
    if (!text.includes("${{")) return;
    this.#found.add("${{");
    this.#holes(text);
  }

  #tag({ tag, value }: Tagged): void {
    if (!tag.startsWith("!")) return;
    this.#found.add(tag);
    if (tag === "!cel") this.#expression(String(value));
    if (tag === "!interpolate") this.#holes(String(value));
  }

  #holes(text: string): void {
    for (const hole of text.split("${{").slice(1)) this.#expression(hole.split("}}")[0] ?? "");
  }

  #expression(source: string): void {
    const code = source.replace(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g, '""');
    for (const [, module, name] of code.matchAll(/(?:(?<![.\w])([A-Z]\w*)\.)?\b([A-Za-z_]\w*)\(/g))
      this.#found.add(module === undefined ? `${name}()` : "a module call");
  }
}
