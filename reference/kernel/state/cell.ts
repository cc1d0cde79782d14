import type { Bindable, Contracts } from "../../contract/index.ts";
import type { LogScope } from "../../logging/index.ts";
import {
  Embed,
  forwardedPath,
  type Holder,
  isOwnName,
  type Kind,
  Reference,
  type Resource,
  readType,
  type Type,
} from "../../manifest/index.ts";
import type { Origin } from "../../meaning/index.ts";
import type { Provision } from "../../needs/index.ts";
import { type Path, type TeloError, type Values, valueAt } from "../../values/index.ts";
import type { ApplicationState } from "./application-state.ts";
import { Effects } from "./effects.ts";
import type { ModuleInstance } from "./module-instance.ts";
import { ResolvedRef } from "./resolved-ref.ts";
import type { Scope } from "./scope.ts";

/** What a controller's `create` returns. Every member is optional. */
export interface Instance extends Bindable {
  init?(context: unknown): unknown;
  run?(): unknown;
  call?(args: unknown): unknown;
  snapshot?(): unknown;
}

/** The hidden member by which an instance knows its cell. */
const CELL = Symbol("cell");

/** One declaration as the kernel holds it in one scope, from before its creation until it is withdrawn. */
export class Cell implements Holder {
  readonly declaration: Resource;
  readonly scope: Scope;
  /** The resource that it is, or is part of. */
  readonly whole: Cell;
  /** An entry whose name is computed gets it when its template is created. */
  name: string;
  readonly effects: Effects;
  state: "waiting" | "ready" | "withdrawn" = "waiting";
  /** Its configuration: as written at first, and then with its tags resolved and its compile-time fields evaluated. */
  values: Values;
  /** What its `init` is given. */
  context?: unknown;
  contracts?: Contracts;
  /** The library that an import initialized. */
  library?: ModuleInstance;
  /** What `resources.<name>` reads. */
  published: unknown = {};
  status?: unknown;
  hasRun = false;
  /** The value of a need or a fulfilment. */
  provision?: Provision;
  /** Why each observing slot stands unverified, by its pointer. A controller that swallows a refusal still meets it. */
  unverified?: ReadonlyMap<string, TeloError>;
  #instance?: Instance;

  /** A `base:` mapping or a template's target is part of its owner: it goes by that name, and shares its effects. */
  constructor(declaration: Resource, scope: Scope, owner?: Cell) {
    this.declaration = declaration;
    this.scope = scope;
    this.whole = owner?.whole ?? this;
    this.name = owner?.name ?? declaration.name;
    this.effects = owner?.effects ?? new Effects();
    this.values = declaration.values;
  }

  /** The cell whose instance this is. */
  static of(instance: unknown): Cell | undefined {
    if (typeof instance !== "object" || instance === null) return undefined;
    return Object.getOwnPropertyDescriptor(instance, CELL)?.value;
  }

  get instance(): Instance | undefined {
    return this.#instance;
  }

  set instance(instance: Instance | undefined) {
    this.#instance = instance;
    if (instance) Object.defineProperty(instance, CELL, { value: this, configurable: true });
  }

  get application(): ApplicationState {
    return this.scope.moduleInstance.application;
  }

  get log(): LogScope {
    return this.scope.moduleInstance.log;
  }

  get kind(): Kind | undefined {
    return this.declaration.kind;
  }

  get label(): string {
    return `${this.kind?.canonical ?? this.declaration.kindName}/${this.name}`;
  }

  originOf(path: Path): Origin {
    const { module } = this.declaration;
    const { field, rest } = this.declaration.fieldCovering(path);
    // What nobody wrote is a default, and so the words of the kind that declares it.
    if (field === undefined) return { module: this.kind?.moduleDeclaring(path[0]) ?? module, computed: false };
    const referent = rest.length > 0 ? this.refAt(field.path)?.find() : undefined;
    if (referent) return referent.originOf(rest);
    const forwarded = forwardedPath(field);
    const owner = this.scope.self;
    if (forwarded && owner && !isOwnName(forwarded, owner.values)) return owner.originOf([...forwarded, ...rest]);
    return { module, computed: field.expression !== undefined, embedded: field.value instanceof Embed };
  }

  /** The reference at a path. Before the configuration is resolved, it is read off the declaration. */
  refAt(path: Path): ResolvedRef | undefined {
    const value = valueAt(this.values, path);
    const field = value instanceof ResolvedRef ? undefined : this.declaration.fieldAt(path);
    if (field === undefined) return value instanceof ResolvedRef ? value : undefined;
    const forwarded = forwardedPath(field);
    return forwarded ? this.scope.self?.refAt(forwarded) : ResolvedRef.at(field, this.scope);
  }

  referentAt(path: Path): Holder | undefined {
    const ref = this.refAt(path);
    return ref?.slot ? ref.holder : undefined;
  }

  typeAt(path: Path): Type | undefined {
    const value = valueAt(this.values, path);
    const ref = value instanceof Reference ? this.refAt(path) : value;
    if (ref instanceof ResolvedRef) return ref.type;
    return readType(this.originOf(path).module, value, this.declaration.block);
  }
}
