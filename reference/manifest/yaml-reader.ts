// Telo reads manifests with the `yaml` library and its default options. So do we, and the values are those of its
// `toJSON`, which is not called because it takes quadratic time on aliases and keeps no positions.
import {
  type Alias,
  Composer,
  type CST,
  Document,
  isAlias,
  isMap,
  isPair,
  isScalar,
  Lexer,
  type Pair,
  type ParsedNode,
  Parser,
  type Scalar,
  type ScalarTag,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { isInt64, isRecord, isUint64, setOwn } from "../values/index.ts";
import { LIMITS } from "./limits.ts";

/** Something to say about a place in a text. */
export interface Remark {
  readonly message: string;
  readonly offset: number;
  readonly suggestion?: string;
}

/** Why a text cannot be read. */
export class UnreadableYaml extends Error {
  readonly remark: Remark;

  constructor(remark: Remark) {
    super(remark.message);
    this.remark = remark;
  }
}

/** A written node. A scalar spans its text; a collection is marked by the key that holds it. */
export interface Extent {
  readonly start: number;
  readonly end: number;
  readonly key?: Extent;
  readonly children?: ReadonlyMap<string, Extent>;
}

export interface ReadYaml {
  /** An alias is the very value of its anchor, so these may share parts, or hold themselves. */
  readonly values: unknown[];
  readonly extents: Extent[];
  /** The tags that gave their nodes no meaning. Each node has the value that is written after it. */
  readonly idleTags: { readonly tag: string; readonly offset: number }[];
}

type YamlNode = ParsedNode | Pair<ParsedNode | null, ParsedNode | null> | null;

const YAML_TAG = "tag:yaml.org,2002:";
/** Telo makes JavaScript collections of these, which are no values of a manifest. */
const FOREIGN_COLLECTIONS = [`${YAML_TAG}set`, `${YAML_TAG}omap`];

function refuseYaml(message: string, offset: number): never {
  throw new UnreadableYaml({ message, offset });
}

/** Stops at the limit of nesting, beyond which the library would fill the stack. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) yield token;
    // The stack also holds the document, and a scalar.
    if (parser.stack.length > LIMITS.nesting + 2)
      refuseYaml(`the YAML nests more than ${LIMITS.nesting} deep`, parser.offset);
  }
  yield* parser.end();
}

/** An integer is a JSON number while that is exact, and a wide integer beyond. */
function scalarValue({ value }: Scalar): unknown {
  if (typeof value === "symbol") return value.description;
  if (value instanceof Date || value instanceof Buffer) return value.toJSON();
  if (typeof value !== "bigint") return value;
  const number = Number(value);
  return Number.isSafeInteger(number) || !(isInt64(value) || isUint64(value)) ? number : value;
}

class DocumentReader {
  readonly #text: string;
  readonly #document: Document.Parsed;
  readonly #idleTags: ReadYaml["idleTags"];
  readonly #anchors = new Map<string, unknown>();
  #merged = 0;
  /** That of the node last read. */
  extent: Extent = { start: 0, end: 1 };

  constructor(text: string, document: Document.Parsed, idleTags: ReadYaml["idleTags"]) {
    this.#text = text;
    this.#document = document;
    this.#idleTags = idleTags;
  }

  read(node: YamlNode, key?: Extent): unknown {
    if (isScalar(node)) {
      this.extent = this.#scalarExtent(node, key);
      const value = Object.is(node.value, 0n) && node.source.startsWith("-") ? -0 : scalarValue(node);
      if (node.anchor) this.#anchors.set(node.anchor, value);
      return value;
    }
    if (isAlias(node)) return this.#alias(node, key);
    if (node === null) {
      this.extent = key ?? this.extent;
      return null;
    }
    const children = new Map<string, Extent>();
    const start = key?.start ?? (isPair(node) ? (node.key?.range?.[0] ?? this.extent.end) : (node.range?.[0] ?? 0));
    if (!isPair(node) && FOREIGN_COLLECTIONS.includes(node.tag as string)) {
      this.#idleTags.push({ tag: String(node.tag).replace(YAML_TAG, "!!"), offset: start });
    }
    const value = isPair(node) || isMap(node) ? this.#mapping(node, children) : this.#list(node, children);
    this.extent = { start, end: key?.end ?? start + 1, children };
    return value;
  }

  /** Without its quotes, or the header of its block. */
  #scalarExtent({ range: [start, end], type }: Scalar.Parsed, key?: Extent): Extent {
    if (start === end) return key ?? { start, end: start + 1 };
    if (type === "PLAIN") return { start, end, key };
    if (type === "QUOTE_DOUBLE" || type === "QUOTE_SINGLE") return { start: start + 1, end: end - 1, key };
    return { start: Math.min(end, this.#text.indexOf("\n", start) + 1 || end), end, key };
  }

  #alias({ source, range: [start, end] }: Alias.Parsed, key?: Extent): unknown {
    if (!this.#anchors.has(source)) refuseYaml(`not YAML: no anchor &${source} comes before this alias`, start);
    this.extent = { start: start + 1, end, key };
    return this.#anchors.get(source);
  }

  #list(node: YAMLSeq.Parsed, children: Map<string, Extent>): unknown[] {
    const list: unknown[] = [];
    if (node.anchor) this.#anchors.set(node.anchor, list);
    for (const item of node.items) {
      list.push(this.read(item));
      children.set(String(children.size), this.extent);
    }
    return list;
  }

  /** The items of `!!pairs` are bare pairs. */
  #mapping(node: YAMLMap.Parsed | Pair<ParsedNode | null, ParsedNode | null>, children: Map<string, Extent>): unknown {
    const record: Record<string, unknown> = {};
    if (isMap(node) && node.anchor) this.#anchors.set(node.anchor, record);
    const pairs = isMap(node) ? node.items : [node];
    // The library's own search for a repeated key is quadratic. As there, `1` and `"1"` differ, and the last wins.
    const written = pairs.length > 1 ? new Set<unknown>() : undefined;
    for (const pair of pairs) {
      const key = this.read(pair.key);
      const keyExtent = this.extent;
      const value = this.read(pair.value, keyExtent);
      if (isScalar(pair.key) && typeof pair.key.value === "symbol") {
        this.#merge(record, value, keyExtent.start);
        continue;
      }
      const name = typeof key === "object" && key !== null ? this.#spelled(pair.key as ParsedNode) : String(key ?? "");
      if (isScalar(pair.key) && !Number.isNaN(key)) {
        if (written?.has(key)) refuseYaml(`the key '${name.slice(0, 200)}' is repeated`, keyExtent.start);
        written?.add(key);
      }
      setOwn(record, name, value);
      children.set(name, this.extent);
    }
    return record;
  }

  /** A key that is no scalar, as in `{{ name }}`, becomes its own text. */
  #spelled(key: ParsedNode): string {
    if (isAlias(key)) return `*${key.source}`;
    if (isScalar(key) && key.tag?.startsWith("!")) return `${key.tag} ${key.source}`;
    if (isScalar(key)) return key.source;
    const alone = Object.assign(new Document(), { schema: this.#document.schema, contents: key });
    Object.assign(key, { anchor: undefined, tag: undefined, comment: null, commentBefore: null, spaceBefore: false });
    return alone.toString({ collectionStyle: "flow", verifyAliasOrder: false }).trimEnd();
  }

  /** `<<` merges only when it is tagged `!!merge`, or under `%YAML 1.1`. */
  #merge(record: Record<string, unknown>, sources: unknown, offset: number): void {
    for (const source of [sources].flat()) {
      if (!isRecord(source)) refuseYaml("not YAML: only mappings can be merged", offset);
      for (const [name, value] of Object.entries(source)) {
        if (++this.#merged > LIMITS.aliasedNodes)
          refuseYaml(`aliases expand to more than ${LIMITS.aliasedNodes} values`, offset);
        if (!Object.hasOwn(record, name)) setOwn(record, name, value);
      }
    }
  }
}

/** Reads every document of a text. Throws `UnreadableYaml`. */
export function readYaml(text: string, customTags: ScalarTag[]): ReadYaml {
  const read: ReadYaml = { values: [], extents: [], idleTags: [] };
  const composer = new Composer({ customTags, intAsBigInt: true, uniqueKeys: false });
  for (const document of composer.compose(tokensOf(text))) {
    const [error] = document.errors;
    // What follows a colon there is the text itself, which may be a secret.
    if (error) refuseYaml(`not YAML: ${error.message.replace(/: ".*/s, "")}`, error.pos[0]);
    for (const { code, pos } of document.warnings) {
      if (code !== "TAG_RESOLVE_FAILED" && code !== "BAD_COLLECTION_TYPE") continue;
      read.idleTags.push({ tag: text.slice(...pos), offset: pos[0] });
    }
    const reader = new DocumentReader(text, document, read.idleTags);
    read.values.push(reader.read(document.contents));
    read.extents.push(reader.extent);
  }
  return read;
}
