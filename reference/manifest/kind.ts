import { closedObject, mergeLineage, type Schema } from "../schema/index.ts";
import {
  derivedAlong,
  freezeDeep,
  freezeSubject,
  isRecord,
  listOf,
  recordOf,
  textOf,
  type Values,
} from "../values/index.ts";
import { Block } from "./block.ts";
import { type Lookup, lookUpKind } from "./lookup.ts";
import type { Module } from "./module.ts";
import { declare, nameOf, Resource } from "./resource.ts";
import { type Place, within } from "./source.ts";
import { linkIn, type Type } from "./types.ts";

const FORMS = { "Telo.Definition": "definition", "Telo.Abstract": "abstract", "Telo.NeedType": "need-type" } as const;

/** The keys by which a template names the entries that do its work. */
export const TARGET_KEYS = ["invoke", "provide", "run", "mount", "targets"] as const;

export function isKindDocument(document: Values): boolean {
  return Object.hasOwn(FORMS, document.kind as string);
}

/** What a definition writes to be created per instance, with `self` in scope. */
export interface Body {
  /** The template's entries. */
  readonly block: Block;
  readonly base: Resource | undefined;
  readonly dispatch: Resource | undefined;
}

export class Kind {
  readonly module: Module;
  /** The document as written. */
  readonly document: Values;
  readonly place: Place;
  readonly name: string;
  readonly form: (typeof FORMS)[keyof typeof FORMS];
  #parent?: Lookup<Kind>;
  readonly #answers = new Map<unknown, Kind | null>();
  #own?: Type;
  #schema?: Schema;
  #body?: Body;

  constructor(module: Module, document: Values, place: Place) {
    this.module = module;
    this.document = document;
    this.place = freezeDeep(place);
    this.name = nameOf(document) ?? "";
    this.form = FORMS[document.kind as keyof typeof FORMS];
    freezeSubject(this);
  }

  get canonical(): string {
    return `${this.module.name}.${this.name}`;
  }

  get isBuiltIn(): boolean {
    return this.module === this.module.builtIn;
  }

  /** A module's kind in place of the capability is the older way to write `extends`. */
  get extendsByCapability(): boolean {
    const capability = textOf(this.document.capability);
    if (this.document.extends !== undefined || capability === undefined || capability.startsWith("Telo.")) return false;
    const { found, missing } = lookUpKind(this.module, capability);
    return found !== undefined || missing === "unknown";
  }

  get parentName(): string | undefined {
    return textOf(this.document[this.extendsByCapability ? "capability" : "extends"]);
  }

  /** The kind that `extends` names, in the declaring module's scope. */
  get parent(): Kind | undefined {
    this.#parent ??= lookUpKind(this.module, this.parentName ?? "");
    return this.#parent.found;
  }

  /** This kind and then its ancestors, nearest first. A loop ends the chain. To search it, use `nearest`. */
  get chain(): readonly Kind[] {
    const seen = new Set<Kind>([this]);
    for (const { parent } of seen) if (parent) seen.add(parent);
    return Object.freeze([...seen]);
  }

  /**
   * The nearest kind of the chain that passes a test. Each kind on the way keeps the answer, so that a long chain is
   * walked once. The `question` is what they keep it under: the test itself, unless that is made afresh for each call.
   */
  nearest(test: (kind: Kind) => unknown, question: unknown = test): Kind | undefined {
    const known = this.#answers.get(question);
    if (known !== undefined) return known ?? undefined;
    const passed = new Set<Kind>([this]);
    let found: Kind | null | undefined;
    for (const kind of passed) {
      found = kind.#answers.get(question);
      if (found === undefined && test(kind)) found = kind;
      if (found === undefined && kind.parent) passed.add(kind.parent);
    }
    for (const kind of passed) kind.#answers.set(question, found ?? null);
    return found ?? undefined;
  }

  /** The kinds of the chain that pass a test, nearest first. */
  allThat(test: (kind: Kind) => unknown): Kind[] {
    const found = new Set<Kind | undefined>([this.nearest(test)]);
    for (const kind of found) found.add(kind?.parent?.nearest(test));
    return [...found].filter((kind) => kind !== undefined);
  }

  /** Whether a kind is this one or an ancestor of it. */
  descendsFrom(ancestor: Kind): boolean {
    if (this === ancestor || this.parent === undefined) return this === ancestor;
    if (this.nearest(isRoot) === undefined) return this.chain.includes(ancestor);
    const height = heightOf(ancestor);
    return height < heightOf(this) && this.nearest((kind) => heightOf(kind) === height, height) === ancestor;
  }

  /** Whether the chain ends at a name that resolves to nothing, so that what the kind inherits is not known. */
  get isIncomplete(): boolean {
    const root = this.nearest(isRoot);
    return root === undefined || (root.document.extends ?? root.parentName) !== undefined;
  }

  /** The nearest kind of the chain that writes a key. */
  declaring(key: string): Kind | undefined {
    return this.nearest((kind) => kind.document[key] !== undefined, key);
  }

  /** The module whose words the default of a top-level field is: that of the nearest kind which declares the field. */
  moduleDeclaring(key: unknown): Module {
    return (this.nearest(({ ownSchema }) => ownSchema.schema.properties?.[String(key)], `field ${key}`) ?? this).module;
  }

  get capability(): string | undefined {
    return this.form === "need-type" ? "Telo.Provider" : textOf(this.nearest(statesCapability)?.document.capability);
  }

  get isTemplate(): boolean {
    return this.document.resources !== undefined || TARGET_KEYS.some((key) => this.document[key] !== undefined);
  }

  /** The nearest kind of the chain with a controller or a template body of its own. */
  get implementation(): Kind | undefined {
    return this.nearest(isImplemented);
  }

  get inheritsController(): boolean {
    return this.form === "definition" && (this.implementation ?? this) !== this;
  }

  /** Whether a slot constrained to a kind, or to a capability, accepts this kind. */
  fits(constraint: Kind): boolean {
    if (this.descendsFrom(constraint)) return true;
    if (!constraint.isBuiltIn || constraint.form !== "abstract") return false;
    if (constraint.name !== "Executable") return this.capability === constraint.canonical;
    return this.capability === "Telo.Invocable" || this.capability === "Telo.Runnable";
  }

  /** The schema that this document writes. A need type's is that of a fulfilment, whose one field is `fields`. */
  get ownSchema(): Type {
    const { document, form, module } = this;
    this.#own ??= linkIn(module, form === "need-type" ? freezeDeep(fulfilmentSchema(document)) : document.schema);
    return this.#own;
  }

  /**
   * The schema that an author writes against: merged down the chain, as far up as a `base:` mapping.
   * Clauses: contract.extends.config-merges.
   */
  get schema(): Schema {
    if (this.#schema === undefined) {
      const merged = new Set<Kind>([this]);
      for (const kind of merged)
        if (kind.parent && !kind.#schema && kind.document.base === undefined) merged.add(kind.parent);
      this.#schema = mergeLineage([...merged].reverse().map((kind) => kind.#schema ?? kind.ownSchema.schema));
    }
    return this.#schema;
  }

  get body(): Body {
    this.#body ??= readBody(this);
    return this.#body;
  }

  at(...path: (string | number)[]): Place {
    return within(this.place, ...path);
  }
}

function isRoot({ parent }: Kind): boolean {
  return parent === undefined;
}

function statesCapability(kind: Kind): boolean {
  return "capability" in kind.document && !kind.extendsByCapability;
}

function isImplemented(kind: Kind): boolean {
  return kind.form !== "abstract" && (kind.isBuiltIn || kind.isTemplate || "controllers" in kind.document);
}

/** How many ancestors a kind has. */
const heightOf = derivedAlong<Kind, number>(
  ({ parent }) => (parent ? [parent] : []),
  ({ parent }, known) => (parent ? (known(parent) ?? 0) + 1 : 0),
);

function fulfilmentSchema({ fields, required }: Values): Values {
  const names = listOf(required) as string[];
  return closedObject({ fields: closedObject(recordOf(fields), names) }, names.length > 0 ? ["fields"] : []);
}

function readBody(definition: Kind): Body {
  const { module, document, name } = definition;
  const block = new Block(module.block);
  const site = { module, block, definition };
  listOf(document.resources).forEach((entry, index) => {
    const place = definition.at("resources", index);
    if (isRecord(entry)) block.add(declare(entry, { ...site, home: "entry", place }, `resources[${index}]`));
  });

  block.close();
  const kindName = definition.parentName ?? "";
  const base = isRecord(document.base)
    ? new Resource({ ...site, home: "base", name, kindName, values: document.base, place: definition.at("base") })
    : undefined;

  const keys = [...TARGET_KEYS, "inputs", "result"].filter((key) => document[key] !== undefined);
  const values = Object.fromEntries(keys.map((key) => [key, document[key]]));
  const dispatch = keys.length
    ? new Resource({ ...site, home: "dispatch", name, kindName: "Telo.Dispatch", values, place: definition.place })
    : undefined;
  return Object.freeze({ block, base, dispatch });
}
