import { CORE_SCHEMA, defineScalarTag, intCoreTag, loadAll, NOT_RESOLVED, YAMLException } from "js-yaml";
import { loneHole, nearest } from "../cel/index.ts";
import { freezeDeep, isInt64, isRecord, isUint64, memoize, type Path, setOwn, textOf } from "../values/index.ts";
import { LIMITS } from "./limits.ts";
import { Computed, Embed, Reference } from "./tags.ts";

/** A file's documents. They are frozen, and shared between every load of the same text. */
export interface ParsedYaml {
  readonly documents: readonly unknown[];
  /** The strings written with a bare `${{`, each as its document's index and then its path. */
  readonly untagged: readonly Path[];
  readonly problem?: { readonly message: string; readonly offset: number; readonly suggestion?: string };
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

// An integer is a JSON number while that is exact, and a wide integer beyond.
const exactInteger = defineScalarTag(intCoreTag.tagName, {
  ...intCoreTag,
  resolve: (source, isExplicit, tagName) => {
    const number = intCoreTag.resolve(source, isExplicit, tagName);
    if (number === NOT_RESOLVED || Number.isSafeInteger(number)) return number;
    const wide = source.startsWith("-") ? -BigInt(source.slice(1)) : BigInt(source.replace("+", ""));
    return isInt64(wide) || isUint64(wide) ? wide : number;
  },
});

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

const SCHEMA = CORE_SCHEMA.withTags(
  exactInteger,
  ...Object.entries(TAGS).map(([name, resolve]) => defineScalarTag(name, { resolve, identify: () => false })),
);

// Prose and schemas may speak of `${{` without meaning an expression.
const NEVER_EVALUATED = new Set(["metadata", "schema", "status", "inputType", "outputType", "throws", "params"]);
const SCHEMA_DOCUMENTS = new Set(["Telo.Definition", "Telo.Abstract", "Telo.JsonSchema", "Telo.Function"]);

const SMALL_FILE = 16 * 1024;

class OverLimit extends Error {}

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
    if (refusal !== undefined) throw new OverLimit(refusal);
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

/** The parser's complaint, in the terms of a manifest where its own would puzzle. */
function explain({ reason, mark }: YAMLException, text: string): ParsedYaml["problem"] {
  const offset = mark?.position ?? 0;
  const [, node, tag = ""] = /^unknown (\w+) tag !<(.*)>$/.exec(reason) ?? [];
  if (tag in TAGS) return { offset, message: `${tag} takes text, not a ${node}; put the text in quotes` };
  if (node) return { offset, message: `there is no tag ${tag}`, suggestion: nearest(tag, Object.keys(TAGS)) };
  if (reason === "duplicated mapping key") {
    return { offset, message: `the key '${/^[^:\r\n"']*/.exec(text.slice(offset, offset + 200))?.[0]}' is repeated` };
  }
  // A no-break space after a key shows as a mistake a line or so later.
  const disguised = text.lastIndexOf(":\u00a0", offset) + 1;
  if (disguised > 0 && text.slice(disguised, offset).split("\n", 4).length < 4) {
    return { offset: disguised, message: "not YAML: a no-break space follows this key, not a plain one" };
  }
  const isTooDeep = reason.startsWith("nesting exceeded");
  return { offset, message: isTooDeep ? `the YAML nests more than ${LIMITS.nesting} deep` : `not YAML: ${reason}` };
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
  try {
    return settle(loadAll(text, { schema: SCHEMA, maxDepth: LIMITS.nesting, maxAliases: -1 }));
  } catch (error) {
    if (error instanceof OverLimit) return refuse({ message: error.message, offset: 0 });
    if (error instanceof YAMLException) return refuse(explain(error, text));
    throw error;
  }
}

export function yamlParser(): (text: string) => ParsedYaml {
  const parseOnce = memoize(1000, parse);
  return (text) => freezeDeep(parseByDocument(text, parseOnce));
}

/** The manifests that one loader reads share most of their documents, so a small file's are parsed one by one. */
function parseByDocument(text: string, parseOnce: typeof parse): ParsedYaml {
  // The limits on aliases are those of a whole file.
  if (text.length > SMALL_FILE || /&[^&\s]/.test(text)) return parseOnce(text);
  const documents: unknown[] = [];
  for (const part of text.split(/(?<=\n)(?=---\s)/).map(parseOnce)) {
    // What is to be reported needs its place in the file.
    if (part.problem || part.untagged.length > 0) return parseOnce(text);
    documents.push(...part.documents);
  }
  return { documents, untagged: [] };
}
