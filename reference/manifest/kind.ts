import { closedObject, mergeSchemas, type Schema } from "../schema/index.ts";
import { freezeDeep, freezeSubject, isRecord, listOf, recordOf, textOf, type Values } from "../values/index.ts";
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
  #lineage?: { capability: string | undefined; implementation: Kind | undefined };
  #chain?: readonly Kind[];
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

  /** This kind and then its ancestors, nearest first. A loop ends the chain. */
  get chain(): readonly Kind[] {
    if (this.#chain === undefined) {
      const seen = new Set<Kind>([this]);
      for (const { parent } of seen) if (parent) seen.add(parent);
      this.#chain = Object.freeze([...seen]);
    }
    return this.#chain;
  }

  /** Whether the chain ends at a name that resolves to nothing, so that what the kind inherits is not known. */
  get isIncomplete(): boolean {
    const last = this.chain.at(-1);
    return (last?.document.extends ?? last?.parentName) !== undefined;
  }

  /** The nearest kind of the chain that writes a key. */
  declaring(key: string): Kind | undefined {
    return this.chain.find((kind) => kind.document[key] !== undefined);
  }

  /** The module whose words the default of a top-level field is: that of the nearest kind which declares the field. */
  moduleDeclaring(key: unknown): Module {
    return (this.chain.find(({ ownSchema }) => ownSchema.schema.properties?.[String(key)]) ?? this).module;
  }

  get capability(): string | undefined {
    return this.#inherited.capability;
  }

  get isTemplate(): boolean {
    return this.document.resources !== undefined || TARGET_KEYS.some((key) => this.document[key] !== undefined);
  }

  /** The nearest kind of the chain with a controller or a template body of its own. */
  get implementation(): Kind | undefined {
    return this.#inherited.implementation;
  }

  get #inherited(): { capability: string | undefined; implementation: Kind | undefined } {
    this.#lineage ??= {
      capability:
        this.form === "need-type"
          ? "Telo.Provider"
          : textOf(
              this.chain.find((kind) => "capability" in kind.document && !kind.extendsByCapability)?.document
                .capability,
            ),
      implementation: this.chain.find(
        (kind) => kind.form !== "abstract" && (kind.isBuiltIn || kind.isTemplate || "controllers" in kind.document),
      ),
    };
    return this.#lineage;
  }

  get inheritsController(): boolean {
    return this.form === "definition" && (this.implementation ?? this) !== this;
  }

  /** Whether a slot constrained to a kind, or to a capability, accepts this kind. */
  fits(constraint: Kind): boolean {
    if (this.chain.includes(constraint)) return true;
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
      const last = this.chain.findIndex((kind) => kind.document.base !== undefined || kind.#schema !== undefined);
      this.#schema = (last < 0 ? this.chain : this.chain.slice(0, last + 1))
        .map((kind) => kind.#schema ?? kind.ownSchema.schema)
        .reduceRight((parent, child) => mergeSchemas(parent, child));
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
