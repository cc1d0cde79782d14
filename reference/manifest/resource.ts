import { freezeDeep, freezeSubject, type Path, recordOf, textOf, type Values, valueAt } from "../values/index.ts";
import type { Block } from "./block.ts";
import { type Field, type Layout, layOut } from "./fields.ts";
import type { Kind } from "./kind.ts";
import { isUncached, lookUpKind, targetOf } from "./lookup.ts";
import type { Module } from "./module.ts";
import { type Place, within } from "./source.ts";
import { readType, type Type } from "./types.ts";

/**
 * Where a declaration is written. Beside plain resources, the model gives this shape to everything else that holds
 * references or expressions, so that one rule covers them all:
 * - `header`, `import`, `input`, `need`: the module document, and an entry of its `imports`, `resources` or `needs`;
 * - `entry`: a resource of a template body;
 * - `base`: a `base:` mapping, as a declaration of the parent kind;
 * - `dispatch`: a definition's `invoke`, `provide`, `run`, `mount`, `targets`, `inputs` and `result`.
 */
export type Home =
  "module" | "inline" | "scoped" | "header" | "import" | "input" | "need" | "entry" | "base" | "dispatch";

export interface Placement {
  readonly module: Module;
  readonly block: Block;
  readonly home: Home;
  readonly place: Place;
  /** The field that an inline or scoped declaration is written at. */
  readonly heldAt?: Field;
  /** The definition whose `self` is in scope. */
  readonly definition?: Kind;
}

/** What a reader of declarations needs of one. The checker reads written resources, and the kernel created ones. */
export interface Holder {
  readonly kind: Kind | undefined;
  readonly values: Values;
  /** The type that a type field at a path states, read in the scope that wrote it. */
  typeAt(path: Path): Type | undefined;
  /** The declaration named or written inline at a reference site; undefined at any other path. */
  referentAt(path: Path): Holder | undefined;
}

export class Resource implements Holder {
  readonly module: Module;
  readonly block: Block;
  readonly home: Home;
  readonly place: Place;
  readonly heldAt: Field | undefined;
  readonly definition: Kind | undefined;
  readonly name: string;
  readonly kindName: string;
  readonly metadata: Values;
  /** What is written beside `kind` and `metadata`. */
  readonly values: Values;
  #kind?: Kind | null;
  #layout?: Layout;

  constructor(parts: Placement & { name: string; kindName: string; values: Values; metadata?: Values }) {
    this.module = parts.module;
    this.block = parts.block;
    this.home = parts.home;
    this.place = freezeDeep(parts.place);
    this.heldAt = parts.heldAt;
    this.definition = parts.definition;
    this.name = parts.name;
    this.kindName = parts.kindName;
    this.metadata = recordOf(parts.metadata);
    this.values = Object.freeze(parts.values);
    freezeSubject(this);
  }

  get kind(): Kind | undefined {
    this.#kind ??= lookUpKind(this.module, this.kindName).found ?? null;
    return this.#kind ?? undefined;
  }

  /** Whether all or part of its kind is in a remote module that no cache holds. */
  get hasUncachedKind(): boolean {
    return this.kind?.isIncomplete !== false && isUncached(this.module, this.kindName);
  }

  /** A resource input or a need: the module knows its kind, and somebody else provides it. */
  get isSupplied(): boolean {
    return this.home === "input" || this.home === "need";
  }

  /** A module document or an import that writes nothing to judge or to resolve, as most do. */
  get isBlank(): boolean {
    if (this.home !== "header" && this.home !== "import") return false;
    const written = Object.keys(this.values).length;
    return this.home === "header" ? written === 0 : written === 1 && typeof this.values.source === "string";
  }

  get layout(): Layout {
    this.#layout ??= layOut(this);
    return this.#layout;
  }

  /** Every written node, parents first, with what its kind's schema says of it. */
  get fields(): readonly Field[] {
    return this.layout.fields;
  }

  /** What tells it from the other members of its block, since an inline declaration's name need not. */
  get key(): string {
    return this.home === "inline" ? [this.heldAt?.resource.key, ...(this.heldAt?.path ?? [])].join("/") : this.name;
  }

  /** How messages name it: `<canonical kind>/<name>`. */
  get label(): string {
    return `${this.kind?.canonical ?? this.kindName}/${this.name}`;
  }

  at(...path: Path): Place {
    return within(this.place, ...path);
  }

  fieldAt(path: Path): Field | undefined {
    let field = this.fields[0];
    for (const key of path) field = field?.children?.get(String(key));
    return field;
  }

  /** The field at a path, or the leaf above it, with the rest of the path. No field where nothing is written there. */
  fieldCovering(path: Path): { field: Field | undefined; rest: Path } {
    let field = this.fields[0];
    let depth = 0;
    for (; depth < path.length && field?.children; depth++) field = field.children.get(String(path[depth]));
    return { field, rest: path.slice(depth) };
  }

  typeAt(path: Path): Type | undefined {
    return readType(this.module, valueAt(this.values, path), this.fieldAt(path)?.block);
  }

  referentAt(path: Path): Resource | undefined {
    const field = this.fieldAt(path);
    return field?.slot && targetOf(field).found;
  }
}

export function declare(document: Values, site: Placement, unnamed = ""): Resource {
  const { kind, metadata, ...values } = document;
  const name = nameOf(document) ?? unnamed;
  return new Resource({ ...site, name, kindName: textOf(kind) ?? "", values, metadata: recordOf(metadata) });
}

export function nameOf(document: Values): string | undefined {
  return textOf(recordOf(document.metadata).name);
}
