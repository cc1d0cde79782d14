import { freezeSubject, isRecord, type Path, parsePointer, setOwn, valueAt, valueType } from "../values/index.ts";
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

const REFERENCE = /^(?:telo:\/\/([^/#]+)(?:\/([^/#]+))?)?(?:#(.*))?$/s;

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

  constructor(document: unknown, root: DraftNode, surroundings: Surroundings) {
    this.#document = document;
    this.#surroundings = surroundings;
    this.#link(document, [], root);
    // The list grows while it is read, so no chain of references can overflow the stack.
    for (const [raw, node, path] of this.#unfilled) this.#fill(raw, node, path);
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
    else for (const keyword of Object.keys(raw)) this.#fillKeyword(keyword, raw[keyword], node, path);
  }

  #fillKeyword(keyword: string, value: unknown, node: DraftNode, path: Path): void {
    const problem = malformation(keyword, value);
    if (problem !== undefined) this.#malformed([...path, keyword], problem);
    else if (keyword === "$ref") this.#fillReference(value, node, [...path, keyword]);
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

  #fillReference(raw: unknown, node: DraftNode, path: Path): void {
    const target = referenceName(raw);
    const reference = target ?? raw;
    if (typeof reference !== "string") {
      this.#malformed(path, "'$ref' must be text");
      return;
    }
    const problem = { path, message: `'${reference}' names no schema`, cause: "unresolved", reference } as const;
    const schema = target === undefined ? this.#resolve(reference, problem) : this.#surroundings.named?.(target);
    if (schema === undefined) this.problems.push(problem);
    else node.$ref = schema;
  }

  #resolve(reference: string, problem: SchemaProblem): Schema | undefined {
    const match = REFERENCE.exec(reference);
    const [, module, name, fragment = ""] = match ?? [];
    const pointer = match === null ? undefined : pointerOf(fragment);
    if (pointer === undefined) return undefined;
    if (module === undefined) {
      const raw = valueAt(this.#document, pointer);
      const isSchema = typeof raw === "boolean" || isRecord(raw) || referenceName(raw) !== undefined;
      return isSchema ? this.#link(raw, pointer) : undefined;
    }
    if (name === undefined) {
      return module === "manifest" ? nodeAt({ $defs: this.#surroundings.fragments }, pointer) : undefined;
    }
    const shape = this.#surroundings.named?.(`${module}.${name}`);
    return shape === undefined || pointer.length === 0 ? shape : this.#pointInto(shape, pointer, problem);
  }

  /** The shape may still be empty, so it is read only when somebody follows the reference. */
  #pointInto(shape: Schema, pointer: Path, problem: SchemaProblem): Schema {
    this.pointersIntoShapes.push(() => (nodeAt(shape, pointer) === undefined ? problem : undefined));
    return freezeSubject({
      get $ref(): Schema | undefined {
        return nodeAt(shape, pointer);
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

function pointerOf(fragment: string): Path | undefined {
  try {
    return parsePointer(decodeURIComponent(fragment));
  } catch {
    return undefined;
  }
}

/** Only a linked node counts: a pointer may also end at data, such as a default. */
function nodeAt(root: Schema, pointer: Path): Schema | undefined {
  const node = valueAt(root, pointer);
  return isRecord(node) && provenanceOf(node) ? node : undefined;
}
