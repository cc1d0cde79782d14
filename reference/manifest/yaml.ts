import { loneHole, nearest } from "../cel/index.ts";
import { freezeDeep, isRecord, memoize, type Path, setOwn, textOf } from "../values/index.ts";
import { LIMITS } from "./limits.ts";
import { Computed, Embed, Reference } from "./tags.ts";
import { type Extent, type Remark, readYaml, UnreadableYaml } from "./yaml-reader.ts";

/** A file's documents. They are frozen, and shared between every load of the same text. */
export interface ParsedYaml {
  readonly documents: readonly unknown[];
  /** The strings written with a bare `${{`, each as its document's index and then its path. */
  readonly untagged: readonly Path[];
  readonly problem?: Remark;
  /** The tags that mean nothing to Telo, which reads past them. */
  readonly ignored?: readonly Remark[];
  /** Where a document is written. Its offsets count from `origin`. */
  extentOf?(document: number): { readonly extent?: Extent; readonly origin: number };
}

/** `!sql`: text whose holes a database binds. It is read as any other text with holes. */
export class Parameterized extends Computed {}

/** Keeps `!literal` text apart until bare holes have been rewritten. */
class Literal {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

const TAGS: Readonly<Record<string, (source: string) => unknown>> = {
  "!ref": (target) => new Reference(target),
  "!cel": (source) => new Computed("cel", source),
  "!interpolate": (source) => new Computed("interpolate", source),
  "!sql": (source) => new Parameterized("interpolate", source),
  "!literal": (text) => new Literal(text),
  "!include-text": (path) => new Embed("include-text", path),
  "!include-bytes": (path) => new Embed("include-bytes", path),
  "!module-path": (path) => new Embed("module-path", path),
};

const CUSTOM_TAGS = Object.entries(TAGS).map(([tag, resolve]) => ({ tag, resolve }));

// Prose and schemas may speak of `${{` without meaning an expression.
const NEVER_EVALUATED = new Set(["metadata", "schema", "status", "inputType", "outputType", "throws", "params"]);
const SCHEMA_DOCUMENTS = new Set(["Telo.Definition", "Telo.Abstract", "Telo.JsonSchema", "Telo.Function"]);

const SMALL_FILE = 16 * 1024;

/** Expands aliases within the limits, unwraps `!literal` and rewrites bare holes to tags. */
function settle(documents: unknown[]): ParsedYaml {
  const untagged: Path[] = [];
  const path: (string | number)[] = [];
  const seen = new Set<unknown>();
  const used = { aliasedNodes: 0, characters: 0 };

  const excess = (value: unknown): string | undefined => {
    if (path.length > LIMITS.nesting) return `aliases nest more than ${LIMITS.nesting} deep, or hold themselves`;
    const isCollection = Array.isArray(value) || isRecord(value);
    if (isCollection && seen.has(value)) used.aliasedNodes += Object.keys(value).length;
    else if (isCollection) seen.add(value);
    else used.characters += (textOf(value instanceof Computed ? value.source : value) ?? "").length;
    if (used.aliasedNodes > LIMITS.aliasedNodes) return `aliases expand to more than ${LIMITS.aliasedNodes} values`;
    return used.characters > LIMITS.fileCharacters
      ? `aliases expand to more than ${LIMITS.fileCharacters} characters`
      : undefined;
  };
  const visit = (value: unknown, evaluated: boolean): unknown => {
    const refusal = excess(value);
    if (refusal !== undefined) throw new UnreadableYaml({ message: refusal, offset: 0 });
    if (value instanceof Literal) return value.text;
    if (typeof value === "string" && evaluated && value.includes("${{")) {
      untagged.push([...path]);
      const source = loneHole(value);
      return source === undefined ? new Computed("interpolate", value) : new Computed("cel", source);
    }
    if (Array.isArray(value)) return value.map((item, index) => child(index, item, evaluated));
    if (!isRecord(value)) return value;
    const holdsSchemas = SCHEMA_DOCUMENTS.has(value.kind as string);
    const record: Record<string, unknown> = {};
    for (const key of Object.keys(value)) {
      const prose = (holdsSchemas && NEVER_EVALUATED.has(key)) || (key === "metadata" && path.length === 1);
      setOwn(record, key, child(key, value[key], evaluated && !prose));
    }
    return record;
  };
  const child = (key: string | number, value: unknown, evaluated: boolean): unknown => {
    path.push(key);
    const result = visit(value, evaluated);
    path.pop();
    return Object.freeze(result);
  };
  return { documents: visit(documents, true) as unknown[], untagged };
}

/** The parser's complaint, or its cause where that is a character which an editor does not show. */
function explain(problem: Remark, text: string): Remark {
  const { message, offset } = problem;
  if (!message.startsWith("not YAML")) return problem;
  if (text.includes("\r") && !text.includes("\n")) {
    return { offset: text.indexOf("\r"), message: "not YAML: its lines end in a carriage return alone" };
  }
  // A no-break space after a key shows as a mistake on that line, or a line or so later.
  const disguised = text.lastIndexOf(":\u00a0", text.indexOf("\n", offset) + 1 || text.length) + 1;
  if (disguised > 0 && text.slice(disguised, offset).split("\n", 4).length < 4) {
    return { offset: disguised, message: "not YAML: a no-break space follows this key, not a plain one" };
  }
  return problem;
}

/** Telo reads past a tag that it cannot apply. One of its own that is misspelled or misplaced is a mistake all the same. */
function remarkOn({ tag, offset }: { tag: string; offset: number }): Remark {
  if (tag in TAGS)
    throw new UnreadableYaml({ offset, message: `${tag} takes text, not a list or a mapping; put the text in quotes` });
  const suggestion = tag.startsWith("!!") ? undefined : nearest(tag, Object.keys(TAGS));
  if (suggestion) throw new UnreadableYaml({ offset, message: `there is no tag ${tag}`, suggestion });
  return { offset, message: `the tag ${tag} has no meaning here, and what follows it is read as written` };
}

function parse(text: string): ParsedYaml {
  const refuse = (problem: ParsedYaml["problem"]): ParsedYaml => ({ documents: [], untagged: [], problem });
  if (text.length > LIMITS.fileCharacters) {
    return refuse({ message: `the file is over ${LIMITS.fileCharacters} characters`, offset: 0 });
  }
  if (
    text.length > LIMITS.separators &&
    text.split(/[\n,[{]|[-?]\s|\r(?!\n)/, LIMITS.separators + 2).length > LIMITS.separators + 1
  ) {
    return refuse({ message: `the file has over ${LIMITS.separators} lines, commas, brackets and dashes`, offset: 0 });
  }
  if (/^(\uFFFD\uFFFD)?.?\0/.test(text)) return refuse({ message: "the file is UTF-16; save it as UTF-8", offset: 0 });
  try {
    const { values, extents, idleTags } = readYaml(text, CUSTOM_TAGS);
    const extentOf = (document: number) => ({ extent: extents[document], origin: 0 });
    const { documents, untagged } = settle(values);
    return { documents, untagged, ignored: idleTags.map(remarkOn), extentOf };
  } catch (error) {
    if (error instanceof UnreadableYaml) return refuse(explain(error.remark, text));
    throw error;
  }
}

/** Remembers about so many files. */
export function yamlParser(files = 50): (text: string) => ParsedYaml {
  const parseOnce = memoize(4 * files, parse);
  return memoize(files, (text) => freezeDeep(parseByDocument(text, parseOnce)));
}

/** The manifests that one loader reads share most of their documents, so a small file's are parsed one by one. */
function parseByDocument(text: string, parseOnce: typeof parse): ParsedYaml {
  // The limits on aliases are those of a whole file, and a directive belongs to the document after it.
  if (text.length > SMALL_FILE || /&[^&\s]|^\uFEFF?%/m.test(text)) return parseOnce(text);
  const documents: unknown[] = [];
  const untagged: Path[] = [];
  const homes: { part: ParsedYaml; index: number; origin: number }[] = [];
  let origin = 0;
  for (const piece of text.split(/(?<=\n)(?=---[ \t\r\n])/)) {
    const part = parseOnce(piece);
    // What is to be reported needs its place in the file.
    if (part.problem || part.ignored?.length) return parseOnce(text);
    for (const [index, ...path] of part.untagged) untagged.push([documents.length + Number(index), ...path]);
    for (const [index, document] of part.documents.entries()) {
      documents.push(document);
      homes.push({ part, index, origin });
    }
    origin += piece.length;
  }
  const extentOf = (document: number) => {
    const home = homes[document];
    return { extent: home?.part.extentOf?.(home.index).extent, origin: home?.origin ?? 0 };
  };
  return { documents, untagged, extentOf };
}
