import {
  freezeDeep,
  freezeSubject,
  isRecord,
  onFirstUse,
  type Path,
  parsePointer,
  sameValue,
  setOwn,
  valueAt,
  valueType,
} from "../values/index.ts";
import { anchorsOf, Identifiers } from "./identifiers.ts";
import {
  CONTEXT_KEYWORDS,
  isNameList,
  isPattern,
  LIST_KEYWORDS,
  MAP_KEYWORDS,
  malformation,
  SCHEMA_KEYWORDS,
} from "./keywords.ts";
import { type Provenance, provenanceOf, setProvenance } from "./provenance.ts";
import type { Schema } from "./schema.ts";
import { ownNodes } from "./walk.ts";

export interface SchemaProblem {
  /** From the root of the document as it was written. */
  readonly path: Path;
  readonly message: string;
  readonly cause: "malformed" | "unresolved";
  /** The reference that names nothing, as it was written. */
  readonly reference?: string;
}

/** What a document may refer to beside itself. */
export interface Surroundings {
  readonly provenance: Provenance;
  readonly fragments: Readonly<Record<string, Schema>>;
  readonly named?: (reference: string) => Schema | undefined;
}

type DraftNode = Record<string, unknown>;

const TELO_ADDRESS = /^telo:\/\/([^/]+)(?:\/([^/]+))?$/;
const META_ADDRESS = /^http:\/\/json-schema\.org\/(draft-07\/)?schema$/;

/** The schema of schemas, which every validator knows without fetching it. */
const metaSchema = onFirstUse<unknown>("ajv/dist/refs/json-schema-draft-07.json", () =>
  require("ajv/dist/refs/json-schema-draft-07.json"),
);

/** Links one document. A keyword with a problem is left out, so every reader may trust the forms of those it finds. */
export class Linker {
  readonly problems: SchemaProblem[] = [];
  /** Every node made, with the place where it was written. */
  readonly places = new Map<Schema, Path>();
  /** Each resolves a pointer into a named shape, and gives the problem if it names nothing. */
  readonly pointersIntoShapes: (() => SchemaProblem | undefined)[] = [];
  readonly #document: unknown;
  readonly #surroundings: Surroundings;
  readonly #nodes = new Map<unknown, DraftNode>();
  readonly #unfilled: [raw: unknown, node: DraftNode, path: Path][] = [];
  #identifiers: Identifiers | undefined;
  #meta: Schema | undefined;

  constructor(document: unknown, root: DraftNode, surroundings: Surroundings) {
    this.#document = document;
    this.#surroundings = surroundings;
    this.#link(document, [], root);
    // The list grows while it is read, so no chain of references can overflow the stack.
    for (const [raw, node, path] of this.#unfilled) this.#fill(raw, node, path);
    for (const [first, { raw, path }] of this.#identifiers?.clashes ?? []) {
      if (!sameValue(first.raw, raw))
        this.#malformed(path, "Another schema of the document has the same '$id' or '$anchor'");
    }
  }

  #link(raw: unknown, path: Path, node: DraftNode = {}): Schema {
    const known = this.#nodes.get(raw);
    if (known !== undefined) return known;
    if (typeof raw === "object") this.#nodes.set(raw, node);
    this.places.set(node, path);
    setProvenance(node, this.#surroundings.provenance);
    this.#unfilled.push([raw, node, path]);
    return node;
  }

  #fill(raw: unknown, node: DraftNode, path: Path): void {
    if (raw === true) return;
    if (raw === false) node.not = freezeSubject({});
    else if (referenceName(raw) !== undefined) this.#fillReference(raw, node, path);
    else if (!isRecord(raw)) this.#malformed(path, "A schema must be a mapping, true, false or a !ref to a shape");
    else for (const keyword of Object.keys(raw)) this.#fillKeyword(keyword, raw, node, path);
  }

  #fillKeyword(keyword: string, raw: DraftNode, node: DraftNode, path: Path): void {
    const value = raw[keyword];
    const problem = malformation(keyword, raw);
    if (problem !== undefined) this.#malformed([...path, keyword], problem);
    else if (keyword === "$ref") this.#fillReference(value, node, [...path, keyword], raw);
    else setOwn(node, keyword, this.#linkKeyword(keyword, value, path));
  }

  #linkKeyword(keyword: string, value: unknown, parent: Path): unknown {
    if (value === false && keyword.startsWith("additional")) return false;
    const path = [...parent, keyword];
    if (Array.isArray(value) && (keyword === "items" || LIST_KEYWORDS.includes(keyword))) {
      return Object.freeze(value.map((item, index) => this.#link(item, [...path, index])));
    }
    if (SCHEMA_KEYWORDS.includes(keyword) || CONTEXT_KEYWORDS.includes(keyword)) return this.#link(value, path);
    if (MAP_KEYWORDS.includes(keyword)) return this.#linkMap(keyword, value as DraftNode, path);
    return keyword === "x-telo-type" && isRecord(value) ? this.#linkTypeArguments(value, path) : value;
  }

  #linkMap(keyword: string, map: DraftNode, path: Path): DraftNode {
    const linked: DraftNode = {};
    for (const [name, raw] of Object.entries(map)) {
      if (keyword === "patternProperties" && !isPattern(name)) {
        this.#malformed([...path, name], "A key of 'patternProperties' must be a regular expression");
      } else {
        const schema = keyword === "dependencies" && isNameList(raw) ? { required: raw } : raw;
        setOwn<unknown>(linked, name, this.#link(schema, [...path, name]));
      }
    }
    return Object.freeze(linked);
  }

  /** A type argument is a schema, or a value type's name that stands for one. Other text is a setting. */
  #linkTypeArguments(annotation: DraftNode, path: Path): DraftNode {
    const linked: DraftNode = {};
    for (const [name, raw] of Object.entries(annotation)) {
      const isText = typeof raw === "string";
      if (name === "name" || (isText && valueType(raw) === undefined)) setOwn<unknown>(linked, name, raw);
      else setOwn<unknown>(linked, name, this.#link(isText ? { "x-telo-type": raw } : raw, [...path, name]));
    }
    return Object.freeze(linked);
  }

  #fillReference(raw: unknown, node: DraftNode, path: Path, holder?: DraftNode): void {
    const target = referenceName(raw);
    const reference = target ?? raw;
    if (typeof reference !== "string") {
      this.#malformed(path, "'$ref' must be text");
      return;
    }
    const problem = { path, message: `'${reference}' names no schema`, cause: "unresolved", reference } as const;
    const schema =
      target === undefined ? this.#resolve(reference, holder, problem) : this.#surroundings.named?.(target);
    if (schema === undefined) this.problems.push(problem);
    else node.$ref = schema;
  }

  #resolve(reference: string, holder: unknown, problem: SchemaProblem): Schema | undefined {
    this.#identifiers ??= new Identifiers(this.#document);
    const [address, fragment] = this.#identifiers.locate(reference, holder) ?? [];
    if (address === undefined || fragment === undefined) return undefined;
    const pointer = parsePointer(fragment);
    const part = this.#identifiers.find(address, pointer ? "" : fragment);
    if (part === undefined) return this.#resolveElsewhere(address, fragment, problem);
    const raw = valueAt(part.raw, pointer ?? []);
    const isSchema = typeof raw === "boolean" || isRecord(raw) || referenceName(raw) !== undefined;
    return isSchema ? this.#link(raw, [...part.path, ...(pointer ?? [])]) : undefined;
  }

  #resolveElsewhere(address: string, fragment: string, problem: SchemaProblem): Schema | undefined {
    if (META_ADDRESS.test(address)) {
      this.#meta ??= linkBuiltIn(withoutDefaults(metaSchema()));
      return nodeAt(this.#meta, fragment);
    }
    const [, module, name] = TELO_ADDRESS.exec(address) ?? [];
    if (name === undefined) {
      return module === "manifest" ? nodeAt({ $defs: this.#surroundings.fragments }, fragment) : undefined;
    }
    const shape = this.#surroundings.named?.(`${module}.${name}`);
    return shape === undefined || fragment === "" ? shape : this.#pointInto(shape, fragment, problem);
  }

  /** The shape may still be empty, so it is read only when somebody follows the reference. */
  #pointInto(shape: Schema, fragment: string, problem: SchemaProblem): Schema {
    this.pointersIntoShapes.push(() => (nodeAt(shape, fragment) === undefined ? problem : undefined));
    return freezeSubject({
      get $ref(): Schema | undefined {
        return nodeAt(shape, fragment);
      },
    });
  }

  #malformed(path: Path, message: string): void {
    this.problems.push({ path, message, cause: "malformed" });
  }
}

/** The name in a YAML `!ref`. */
function referenceName(raw: unknown): string | undefined {
  if (typeof raw !== "object" || raw === null || isRecord(raw)) return undefined;
  return "tag" in raw && raw.tag === "ref" && "target" in raw ? String(raw.target) : undefined;
}

/** Its defaults tell what an absent keyword means. They are not to be written into a schema that it judges. */
function withoutDefaults(document: unknown): unknown {
  return JSON.parse(JSON.stringify(document), (key, value) => (key === "default" ? undefined : value));
}

/** Links a document of our own, which names nothing outside itself. */
export function linkBuiltIn(document: unknown): Schema {
  const root: DraftNode = {};
  const { places } = new Linker(freezeDeep(document), root, { provenance: {}, fragments: {} });
  for (const node of places.keys()) Object.freeze(node);
  return root;
}

/** Only a linked node counts: a pointer may also end at data, such as a default. */
function nodeAt(root: Schema, fragment: string): Schema | undefined {
  const pointer = parsePointer(fragment);
  const node = pointer
    ? valueAt(root, pointer)
    : [...ownNodes(root).keys()].find((one) => anchorsOf(one).includes(fragment));
  return isRecord(node) && provenanceOf(node) ? node : undefined;
}
