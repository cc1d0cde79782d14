import { dirname } from "node:path";
import type { Expression } from "../cel/index.ts";
import type { Provenance } from "../schema/index.ts";
import {
  freezeCollection,
  freezeDeep,
  freezeSubject,
  isRecord,
  recordOf,
  textOf,
  type Values,
} from "../values/index.ts";
import { Block } from "./block.ts";
import { isKindDocument, Kind } from "./kind.ts";
import type { Parsers } from "./parsers.ts";
import { declare, nameOf, Resource } from "./resource.ts";
import { type Place, type SourceFile, within } from "./source.ts";
import type { Computed } from "./tags.ts";
import { unfollowedNames } from "./unfollowed.ts";

export interface ImportTarget {
  readonly module?: Module;
  /** Why there is no module. `remote` is no mistake: the source is valid, but no cache holds it. */
  readonly problem?: "source" | "remote" | "pin" | "conflict" | "missing" | "cycle" | "depth" | "application";
  /** What a message adds to the problem. */
  readonly detail?: string;
}

export interface Import extends ImportTarget {
  readonly alias: string;
  /** The entry in its object form, as a resource of the importer named by the alias. */
  readonly resource: Resource;
}

export interface Document {
  readonly value: unknown;
  readonly place: Place;
}

const MODULE_KINDS: readonly unknown[] = ["Telo.Application", "Telo.Library"];

function documentsOf(file: SourceFile): Document[] {
  return file.parsed.documents
    .map((value, document) => ({ value, place: { file, document, path: [] } }))
    .filter(({ value }) => value !== null);
}

export function isModuleDocument(value: unknown): value is Values {
  return isRecord(value) && MODULE_KINDS.includes(value.kind);
}

export function moduleDocument(file: SourceFile): { value: Values; place: Place } | undefined {
  const [first] = documentsOf(file);
  return first && isModuleDocument(first.value) ? { value: first.value, place: first.place } : undefined;
}

interface ModuleParts {
  readonly file: SourceFile;
  readonly includes: Module["includes"];
  readonly embedded?: Module["embedded"];
  readonly targets: ReadonlyMap<string, ImportTarget>;
  readonly isCached?: boolean;
  readonly parsers: Parsers;
  /** Absent for the built-in module itself. */
  readonly builtIn?: Module;
}

/** An Application or a Library, with its partial files and the modules that it imports. It is frozen. */
export class Module {
  readonly file: SourceFile;
  /** For each `include:` entry, its files; undefined where it names none that exists. */
  readonly includes: readonly (readonly SourceFile[] | undefined)[];
  readonly files: readonly SourceFile[];
  /** A remote module, of which a cache may hold the manifest and nothing else. */
  readonly isCached: boolean;
  /** What was found at each path that an embed names, where that was looked for. */
  readonly embedded: ReadonlyMap<string, "file" | "directory" | "nothing">;
  /** The module named `Telo`. */
  readonly builtIn: Module;
  readonly name: string;
  /** The module document as written; empty when the file does not open with one. */
  readonly document: Values;
  readonly place: Place;
  /** Every document after the module's own, those of partial files included. */
  readonly documents: readonly Document[];
  /** The module document, less its imports, as a resource: it holds the targets. */
  readonly header: Resource;
  readonly imports: ReadonlyMap<string, Import>;
  /** Every kind declared, in order. `kinds` holds the first of each name. */
  readonly declaredKinds: readonly Kind[];
  readonly kinds: ReadonlyMap<string, Kind>;
  /** Its imports, resource inputs, needs and resources. */
  readonly block: Block = new Block();
  /**
   * The receivers that make a call a module call.
   * Clauses: functions.resolve.name-set, functions.resolve.partial.
   */
  readonly names: ReadonlySet<string>;
  /** The imports and kinds that are declared where the reference does not follow them. */
  readonly unfollowed: ReadonlySet<string>;
  readonly #parsers: Parsers;

  constructor({ file, includes, embedded = new Map(), targets, isCached = false, parsers, builtIn }: ModuleParts) {
    const opening = moduleDocument(file);
    this.#parsers = parsers;
    this.file = file;
    this.includes = includes;
    this.isCached = isCached;
    this.files = [file, ...new Map(includes.flatMap((found) => found ?? []).map((one) => [one.path, one])).values()];
    this.embedded = freezeCollection(embedded);
    this.builtIn = builtIn ?? this;
    this.document = opening?.value ?? {};
    this.place = opening?.place ?? { file, document: 0, path: [] };
    this.name = nameOf(this.document) ?? "";
    this.documents = this.files.flatMap(documentsOf).slice(opening ? 1 : 0);
    this.unfollowed = freezeCollection(new Set(unfollowedNames(this.documents)));
    this.names = freezeCollection(new Set(["Self", "Telo", this.name, ...targets.keys(), ...this.unfollowed]));

    const site = { module: this, block: this.block };
    const { kind, metadata: _, imports, ...values } = this.document;
    const kindName = textOf(kind) ?? "Telo.Library";
    this.header = new Resource({ ...site, home: "header", name: this.name, kindName, values, place: this.place });

    const byAlias = new Map<string, Import>();
    for (const [alias, target] of targets) {
      const entry = recordOf(imports)[alias];
      const values = isRecord(entry) ? entry : { source: entry };
      const place = within(this.place, "imports", alias);
      const resource = new Resource({ ...site, home: "import", name: alias, kindName: "Telo.Import", values, place });
      byAlias.set(alias, freezeSubject({ ...target, alias, resource }));
      this.block.add(resource);
    }
    for (const home of ["input", "need"] as const) {
      const key = home === "input" ? "resources" : "needs";
      for (const [name, entry] of Object.entries(recordOf(this.document[key]))) {
        const values = recordOf(entry);
        const place = within(this.place, key, name);
        this.block.add(new Resource({ ...site, home, name, kindName: textOf(values.kind) ?? "", values, place }));
      }
    }
    const kinds: Kind[] = [];
    const byName = new Map<string, Kind>();
    for (const { value, place } of this.documents) {
      if (!isRecord(value) || typeof value.kind !== "string" || isModuleDocument(value)) continue;
      if (!isKindDocument(value)) this.block.add(declare(value, { ...site, home: "module", place }));
      else kinds.push(new Kind(this, value, place));
    }
    for (const one of kinds) if (!byName.has(one.name)) byName.set(one.name, one);
    this.imports = freezeCollection(byAlias);
    this.declaredKinds = kinds;
    this.kinds = freezeCollection(byName);
    this.block.close();
    freezeDeep([includes, this.files, this.document, this.place, this.documents, kinds]);
    freezeSubject(this);
  }

  get directory(): string {
    return dirname(this.file.path);
  }

  get isApplication(): boolean {
    return this.document.kind === "Telo.Application";
  }

  get isShared(): boolean {
    return this.document.lifecycle === "shared";
  }

  get lang(): string | undefined {
    return textOf(this.document.lang);
  }

  /** Reads an expression. Its calls are module calls where they use one of `names`. */
  parse(source: string, tag: Computed["tag"] = "cel", names: ReadonlySet<string> = this.names): Expression {
    const { parseExpression, parseInterpolation } = this.#parsers.expressions;
    return (tag === "cel" ? parseExpression : parseInterpolation)(source, names);
  }

  /** What the nodes of its schemas know of it. */
  get provenance(): Provenance {
    return { owner: this };
  }
}

/** An entry and every module that it reaches, each once, with the entry's import through which it is first reached. */
export function modulesOf(entry: Module): Map<Module, Import | undefined> {
  const reached = new Map<Module, Import | undefined>([[entry, undefined]]);
  for (const [module, through] of reached) {
    for (const next of module.imports.values()) {
      if (next.module && !reached.has(next.module)) reached.set(next.module, through ?? next);
    }
  }
  return reached;
}

export function isolatedImports(module: Module | undefined): Import[] {
  return [...(module?.imports.values() ?? [])].filter((entry) => entry.module?.isShared === false);
}
